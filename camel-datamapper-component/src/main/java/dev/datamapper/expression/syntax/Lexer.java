package dev.datamapper.expression.syntax;

import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Splits an expression into tokens. */
final class Lexer {
    private static final List<String> SYMBOLS =
            List.of("||", "!=", "<>", "<=", ">=", "=", "<", ">", "+", "-", "*", "/", "%", "(", ")", "[", "]", ",", ".");
    private static final Map<String, String> FOREIGN_SYMBOLS = Map.of(
            "==", "compare with a single =",
            "&", "write 'and', or || to join text",
            "|", "write 'or', or || to join text",
            "!", "write 'not'",
            "\"", "text stands in single quotes, and a name with other characters in backticks",
            "?", "write if(condition, a, b)",
            "{", "for a template, write template:");

    private final String text;
    private int at;

    private Lexer(String text) {
        this.text = text;
    }

    static List<Token> tokens(String text) {
        Lexer lexer = new Lexer(text);
        List<Token> tokens = new ArrayList<>();
        Token token;
        do {
            token = lexer.next();
            tokens.add(token);
        } while (token.kind() != Token.Kind.END);
        return tokens;
    }

    private Token next() {
        while (Character.isWhitespace(peek(0)) || Character.isSpaceChar(peek(0))) {
            at++;
        }
        int start = at;
        if (at == text.length()) {
            return new Token(Token.Kind.END, "", start);
        } else if (peek(0) == '\'') {
            return new Token(Token.Kind.TEXT, quoted('\''), start);
        } else if (peek(0) == '`') {
            return new Token(Token.Kind.QUOTED_NAME, quoted('`'), start);
        } else if (peek(0) == '@' && peek(1) == '`') {
            at++;
            return new Token(Token.Kind.QUOTED_NAME, "@" + quoted('`'), start);
        } else if (isDigit(peek(0))) {
            return number();
        } else if (peek(0) == '$') {
            return variable();
        } else if (startsWord(peek(0)) || ((peek(0) == '@' || peek(0) == '#') && startsWord(peek(1)))) {
            return name();
        }
        return symbol();
    }

    private String quoted(char quote) {
        int start = at;
        StringBuilder content = new StringBuilder();
        while (true) {
            int end = text.indexOf(quote, at + 1);
            if (end < 0) {
                throw new SyntaxException(start, "the " + (quote == '`' ? "backtick" : "quote") + " is never closed");
            }
            content.append(text, at + 1, end);
            at = end + 1;
            if (peek(0) != quote) {
                return content.toString();
            }
            content.append(quote);
        }
    }

    private Token number() {
        int start = at;
        skipDigits();
        if (peek(0) == '.' && isDigit(peek(1))) {
            at++;
            skipDigits();
        }
        boolean signed = peek(1) == '-' || peek(1) == '+';
        if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(signed ? 2 : 1))) {
            at += 2;
            skipDigits();
        }
        if (startsWord(peek(0))) {
            skipWord();
            throw new SyntaxException(
                    start, "a name that starts with a digit needs backticks: `" + text.substring(start, at) + "`");
        }
        return new Token(Token.Kind.NUMBER, text.substring(start, at), start);
    }

    private Token variable() {
        int start = at;
        boolean parameter = peek(1) == '$';
        at += parameter ? 2 : 1;
        int nameStart = at;
        skipWord();
        if (at == nameStart) {
            throw new SyntaxException(start, "expected a name after $, as in $this or $$Parameter");
        }
        return new Token(parameter ? Token.Kind.PARAMETER : Token.Kind.VARIABLE, text.substring(nameStart, at), start);
    }

    private Token name() {
        int start = at;
        at += Character.charCount(peek(0));
        skipWord();
        if (peek(0) == ':' && startsWord(peek(1))) {
            at++;
            skipWord();
        }
        if (peek(0) == '-' && continuesWord(peek(1))) {
            while (peek(0) == '-' && continuesWord(peek(1))) {
                at++;
                skipWord();
            }
            String joined = text.substring(start, at);
            throw new SyntaxException(
                    start,
                    joined + " could be one name or a subtraction: put the name in backticks, `" + joined
                            + "`, write spaces around the minus, or use value: for fixed text");
        }
        return new Token(Token.Kind.NAME, text.substring(start, at), start);
    }

    private Token symbol() {
        int start = at;
        if (!text.startsWith("==", at)) {
            for (String symbol : SYMBOLS) {
                if (text.startsWith(symbol, at)) {
                    at += symbol.length();
                    return new Token(Token.Kind.SYMBOL, symbol, start);
                }
            }
        }
        String found = text.startsWith("==", at) ? "==" : Character.toString(peek(0));
        throw new SyntaxException(
                start,
                "unexpected " + Wording.quote(found) + ": "
                        + FOREIGN_SYMBOLS.getOrDefault(found, "a name with such characters needs backticks"));
    }

    private void skipDigits() {
        while (isDigit(peek(0))) {
            at++;
        }
    }

    private void skipWord() {
        while (continuesWord(peek(0))) {
            at += Character.charCount(peek(0));
        }
    }

    private int peek(int ahead) {
        return at + ahead < text.length() ? text.codePointAt(at + ahead) : 0;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean startsWord(int c) {
        return c == '_' || Character.isLetter(c);
    }

    private static boolean continuesWord(int c) {
        return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }
}
