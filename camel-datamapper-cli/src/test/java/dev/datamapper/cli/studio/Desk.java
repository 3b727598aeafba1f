package dev.datamapper.cli.studio;

import dev.datamapper.cli.studio.edit.EditResult;
import dev.datamapper.cli.studio.edit.UserEdit;
import dev.datamapper.cli.studio.files.GivenValues;
import dev.datamapper.cli.studio.files.Samples;
import dev.datamapper.cli.studio.view.PageView;
import dev.datamapper.cli.studio.view.PreviewChoice;
import dev.datamapper.cli.studio.view.PreviewPage;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.tooling.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Studio in a folder of its own, worked as the page works it. */
final class Desk {
    static final String ORDERS = """
            [{"Id": 1, "Order Date": "2026-03-01", "Customer": {"Id": "c1", "City": "Ghent"},
              "Lines": [{"Sku": "a", "Qty": 2, "Tags": ["x", "y"]}, {"Sku": "b", "Qty": 3, "Tags": []}]}]""";

    final Studio studio;
    String text;
    int stage = 1;
    String field;

    Desk(Path folder, String sampleName, String sample, String text) throws IOException {
        Path file = sample == null ? null : Files.writeString(folder.resolve(sampleName), sample);
        this.studio = new Studio(
                folder.resolve("test.yaml"), new Samples(file, null, GivenValues.NOTHING), RejectLimit.DEFAULT);
        studio.scaffold(Sample.Options.NONE);
        this.text = text;
    }

    static Desk ofOrders(Path folder, String text) throws IOException {
        return new Desk(folder, "orders.json", ORDERS, text);
    }

    Desk at(int chosenStage, String chosenField) {
        stage = chosenStage;
        field = chosenField;
        return this;
    }

    PageView view() throws IOException {
        return studio.view(new Studio.ViewRequest(text, stage, field));
    }

    String output() throws IOException {
        PageView view = view();
        String output = view.results().page().text();
        if (output == null) {
            throw new AssertionError(text + view.problems() + view.results().failure());
        }
        return output.strip();
    }

    PreviewPage preview(PreviewChoice.Tab tab, String part) throws IOException {
        return studio.view(new Studio.ViewRequest(text, stage, field, new PreviewChoice(tab, part, 0)))
                .results()
                .page();
    }

    EditResult edit(UserEdit.Action action, String key, String value) throws IOException {
        return edit(
                new UserEdit(action, stage, field, key, value, field == null ? List.of() : List.of(field), List.of()));
    }

    EditResult edit(UserEdit edit) throws IOException {
        EditResult edited = studio.edit(new Studio.EditRequest(text, edit));
        text = edited.text();
        at(edited.stage(), edited.field());
        return edited;
    }

    Desk set(String key, String value, String... answers) throws IOException {
        edit(new UserEdit(UserEdit.Action.SET, stage, field, key, value, List.of(), List.of(answers)));
        return this;
    }

    /** @param answers to all its questions, in order */
    Desk drop(String source, String target, String... answers) throws IOException {
        return answered(
                new UserEdit(UserEdit.Action.CONNECT, stage, target, "", "", List.of(source), List.of(answers)));
    }

    Desk press(UserEdit.Action action, String value, String... answers) throws IOException {
        return answered(new UserEdit(action, stage, field, "", value, List.of(), List.of(answers)));
    }

    private Desk answered(UserEdit edit) throws IOException {
        EditResult.Question question = edit(edit).question();
        if (question != null) {
            throw new AssertionError("Not answered: " + question);
        }
        return this;
    }
}
