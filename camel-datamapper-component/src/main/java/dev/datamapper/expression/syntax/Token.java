package dev.datamapper.expression.syntax;

import dev.datamapper.problem.Wording;

/** @param text a name without its backticks, text without its quotes, a variable without its {@code $} */
record Token(Kind kind, String text, int offset) {
    enum Kind {
        NAME,
        QUOTED_NAME,
        NUMBER,
        TEXT,
        VARIABLE,
        PARAMETER,
        SYMBOL,
        END
    }

    boolean isSymbol(String symbol) {
        return kind == Kind.SYMBOL && text.equals(symbol);
    }

    boolean isKeyword(String keyword) {
        return kind == Kind.NAME && text.equalsIgnoreCase(keyword);
    }

    boolean isName() {
        return kind == Kind.NAME || kind == Kind.QUOTED_NAME;
    }

    @Override
    public String toString() {
        return kind == Kind.END ? "the end" : Wording.quote(text);
    }
}
