package dev.datamapper.format.template;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.problem.ValueException;

/** Follows a template's syntax from its start, to tell what kind of place each parameter stands at. */
final class ParameterPlaceFinder {
    private enum State {
        CONTENT,
        TAG,
        DOUBLE_QUOTED,
        SINGLE_QUOTED,
        CDATA,
        COMMENT,
        INSTRUCTION
    }

    private final String text;
    private final Format format;
    private State state = State.CONTENT;
    private int index;

    ParameterPlaceFinder(String text, Format format) {
        this.text = text;
        this.format = format;
    }

    /**
     * @param offset not before that of the previous call
     * @throws ValueException where no escaping could keep a value in its place
     */
    ParameterPlace at(int offset) {
        if (format.has(FormatTrait.JSON_SYNTAX)) {
            while (index < offset) {
                stepThroughJson();
            }
            return state == State.CONTENT ? ParameterPlace.JSON_VALUE : ParameterPlace.JSON_STRING;
        }
        while (format.has(FormatTrait.XML_SYNTAX) && index < offset) {
            state = stepThroughXml();
        }
        return switch (state) {
            case CONTENT -> format.has(FormatTrait.XML_SYNTAX) ? ParameterPlace.XML_TEXT : ParameterPlace.PLAIN_TEXT;
            case DOUBLE_QUOTED -> ParameterPlace.XML_DOUBLE_QUOTED;
            case SINGLE_QUOTED -> ParameterPlace.XML_SINGLE_QUOTED;
            case CDATA -> ParameterPlace.XML_CDATA;
            case TAG -> throw refusal("a tag, outside an attribute's quotes");
            case COMMENT -> throw refusal("a comment");
            case INSTRUCTION -> throw refusal("a declaration or a processing instruction");
        };
    }

    private void stepThroughJson() {
        char c = text.charAt(index);
        index += c == '\\' ? 2 : 1;
        if (c == '"') {
            state = state == State.CONTENT ? State.DOUBLE_QUOTED : State.CONTENT;
        }
    }

    private State stepThroughXml() {
        return switch (state) {
            case CONTENT -> {
                if (take("<!--")) {
                    yield State.COMMENT;
                } else if (take("<![CDATA[")) {
                    yield State.CDATA;
                } else if (take("<?")) {
                    yield State.INSTRUCTION;
                }
                yield until("<", State.TAG);
            }
            case TAG -> take("\"") ? State.DOUBLE_QUOTED : take("'") ? State.SINGLE_QUOTED : until(">", State.CONTENT);
            case DOUBLE_QUOTED -> until("\"", State.TAG);
            case SINGLE_QUOTED -> until("'", State.TAG);
            case CDATA -> until("]]>", State.CONTENT);
            case COMMENT -> until("-->", State.CONTENT);
            case INSTRUCTION -> until("?>", State.CONTENT);
        };
    }

    /** Moves past the delimiter into the next state, or else on by one character. */
    private State until(String delimiter, State next) {
        if (take(delimiter)) {
            return next;
        }
        index++;
        return state;
    }

    private boolean take(String delimiter) {
        boolean found = text.startsWith(delimiter, index);
        index += found ? delimiter.length() : 0;
        return found;
    }

    private static ValueException refusal(String place) {
        return new ValueException("a parameter cannot stand in " + place + ": XML has no way to escape a value there");
    }
}
