package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.view.PickOption;
import java.util.Iterator;
import java.util.List;

/** What the user has answered so far. An edit that needs more ends there, and starts over with one more answer. */
final class Answers {
    static final class Missing extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient EditResult.Question question;

        Missing(EditResult.Question question) {
            super(question.title(), null, false, false);
            this.question = question;
        }
    }

    private final Iterator<String> given;

    Answers(List<String> given) {
        this.given = given.iterator();
    }

    /** The value of one of the choices. */
    String to(String title, String text, List<PickOption> choices) {
        String answer = given.hasNext() ? given.next() : null;
        return choices.stream()
                .map(PickOption::value)
                .filter(value -> value.equals(answer))
                .findFirst()
                .orElseThrow(() -> new Missing(new EditResult.Question(title, text, choices)));
    }
}
