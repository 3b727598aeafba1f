package dev.datamapper.expression.syntax;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Parses an expression, by recursive descent from the loosest operator to the tightest. */
public final class Parser {
    private static final List<String> VARIABLES =
            List.of("$this", "$record", "$parent", "$document", "$position", "$origin", "$headers", "$variables");
    private static final Set<String> OPERATOR_WORDS = Set.of("and", "or", "not", "in", "is");

    private final List<Token> tokens;
    private final IntFunction<Position> positions;
    private final Limits limits;
    private int at;
    private int depth;

    private Parser(String text, IntFunction<Position> positions, Limits limits) {
        this.tokens = Lexer.tokens(text);
        this.positions = positions;
        this.limits = limits;
    }

    /**
     * @param positions gives the place in the mapping file for an offset in the text
     * @throws SyntaxException at the first fault
     */
    public static Syntax parse(String text, IntFunction<Position> positions, Limits limits) {
        Parser parser = new Parser(text, positions, limits);
        Syntax expression = parser.expression();
        Token rest = parser.peek();
        if (rest.kind() != Token.Kind.END) {
            throw new SyntaxException(rest.offset(), "unexpected " + rest + hintAt(rest));
        }
        return expression;
    }

    private static String hintAt(Token unexpected) {
        if (unexpected.isKeyword("like")) {
            return ": use contains, starts_with, ends_with or matches";
        } else if (unexpected.isKeyword("between")) {
            return ": write x >= low and x <= high";
        } else if (unexpected.isKeyword("when")) {
            return ": in place of case, use if(condition, a, b), decode or when:";
        }
        return unexpected.isName() ? ": a name with spaces needs backticks, and fixed text needs quotes or value:" : "";
    }

    private Syntax expression() {
        return nested(() -> junction("or", () -> junction("and", this::negation)));
    }

    private Syntax nested(Supplier<Syntax> inner) {
        if (++depth > limits.maxDepth()) {
            throw new SyntaxException(peek().offset(), limits.tooDeep());
        }
        Syntax result = inner.get();
        depth--;
        return result;
    }

    private Syntax junction(String keyword, Supplier<Syntax> operand) {
        List<Syntax> operands = new ArrayList<>();
        do {
            operands.add(operand.get());
        } while (takeKeyword(keyword));
        Syntax first = operands.get(0);
        return operands.size() == 1 ? first : new Syntax.Junction(first.position(), keyword.equals("and"), operands);
    }

    private Syntax negation() {
        Position position = here();
        return takeKeyword("not") ? new Syntax.Not(position, nested(this::negation)) : comparison();
    }

    private Syntax comparison() {
        Syntax left = concatenation();
        Optional<ComparisonOperator> relation =
                peek().kind() == Token.Kind.SYMBOL ? ComparisonOperator.of(peek().text()) : Optional.empty();
        if (relation.isPresent()) {
            at++;
            return new Syntax.Comparison(left.position(), left, relation.get(), concatenation());
        }
        if (takeKeyword("is")) {
            boolean negated = takeKeyword("not");
            expect(takeKeyword("null"), "'null'");
            return negatedIf(negated, new Syntax.Call(left.position(), "is_null", false, List.of(left)));
        }
        boolean negated = takeKeyword("not");
        if (takeKeyword("in")) {
            expect(take("("), "a list in brackets, as in x in ('a', 'b') or x in (Tags)");
            return negatedIf(negated, new Syntax.In(left.position(), left, listToClosingBracket()));
        }
        expect(!negated, "'in'");
        return left;
    }

    private static Syntax negatedIf(boolean negated, Syntax condition) {
        return negated ? new Syntax.Not(condition.position(), condition) : condition;
    }

    private Syntax concatenation() {
        List<Syntax> operands = new ArrayList<>();
        do {
            operands.add(calculation("+-", () -> calculation("*/%", this::signed)));
        } while (take("||"));
        Syntax first = operands.get(0);
        return operands.size() == 1 ? first : new Syntax.Concatenation(first.position(), operands);
    }

    private Syntax calculation(String symbols, Supplier<Syntax> operand) {
        Syntax first = operand.get();
        List<Syntax> operands = new ArrayList<>(List.of(first));
        StringBuilder operators = new StringBuilder();
        while (peek().kind() == Token.Kind.SYMBOL && symbols.contains(peek().text())) {
            operators.append(tokens.get(at++).text());
            operands.add(operand.get());
        }
        return operands.size() == 1 ? first : new Syntax.Calculation(first.position(), operands, operators.toString());
    }

    private Syntax signed() {
        Position position = here();
        if (!take("-")) {
            return path();
        }
        Syntax operand = nested(this::signed);
        return operand instanceof Syntax.Literal literal && literal.value() instanceof BigDecimal number
                ? new Syntax.Literal(position, number.negate())
                : new Syntax.Negation(position, operand);
    }

    private Syntax path() {
        Position position = here();
        List<PathSegment> segments = new ArrayList<>();
        Syntax start = null;
        if (startsWithName()) {
            segments.add(member());
        } else {
            start = primary();
        }
        while (peek().isSymbol(".") || peek().isSymbol("[")) {
            segments.add(segment());
            if (segments.size() > limits.maxDepth()) {
                throw new SyntaxException(peek().offset(), limits.tooDeep());
            }
        }
        return start != null && segments.isEmpty() ? start : new Syntax.Path(position, start, segments);
    }

    private boolean startsWithName() {
        Token token = peek();
        if (token.kind() != Token.Kind.NAME) {
            return token.isName();
        }
        boolean literal = token.isKeyword("null") || token.isKeyword("true") || token.isKeyword("false");
        return !literal && !isOperatorWord(token) && !tokens.get(at + 1).isSymbol("(");
    }

    private static boolean isOperatorWord(Token token) {
        return token.kind() == Token.Kind.NAME
                && OPERATOR_WORDS.contains(token.text().toLowerCase(Locale.ROOT));
    }

    private PathSegment segment() {
        if (take("[")) {
            int offset = peek().offset();
            Syntax inside = expression();
            expect(take("]"), "']'");
            if (!(inside instanceof Syntax.Literal literal && literal.value() instanceof BigDecimal number)) {
                return new PathSegment.Filter(inside);
            }
            try {
                return new PathSegment.Index(number.intValueExact());
            } catch (ArithmeticException e) {
                throw new SyntaxException(offset, "a position in brackets is a whole number, such as [0] or [-1]");
            }
        }
        at++;
        return take("(") ? new PathSegment.Projection(toClosingBracket()) : member();
    }

    private PathSegment.Member member() {
        expect(peek().isName(), "a name");
        Position position = here();
        Token name = tokens.get(at++);
        return new PathSegment.Member(position, name.text(), name.kind() == Token.Kind.QUOTED_NAME);
    }

    private Syntax primary() {
        Position position = here();
        if (take("(")) {
            return toClosingBracket();
        }
        Token token = peek();
        if (isOperatorWord(token)) {
            throw new SyntaxException(
                    token.offset(), "expected a value but found " + token + ": a field of this name needs backticks");
        }
        expect(token.kind() != Token.Kind.SYMBOL && token.kind() != Token.Kind.END, "a value");
        at++;
        return switch (token.kind()) {
            case NUMBER -> new Syntax.Literal(position, number(token));
            case TEXT -> new Syntax.Literal(position, token.text());
            case PARAMETER -> new Syntax.ParameterName(position, token.text());
            case VARIABLE -> variable(position, token);
            default ->
                take("(")
                        ? call(position, token.text())
                        : new Syntax.Literal(
                                position, token.isKeyword("null") ? null : Boolean.valueOf(token.isKeyword("true")));
        };
    }

    private BigDecimal number(Token token) {
        try {
            BigDecimal number = token.text().length() > limits.maxDigits() + 1 ? null : new BigDecimal(token.text());
            if (number != null && limits.allows(number)) {
                return number.scale() < 0 ? number.setScale(0, RoundingMode.UNNECESSARY) : number;
            }
            throw new SyntaxException(token.offset(), limits.tooManyDigits());
        } catch (NumberFormatException e) {
            throw new SyntaxException(token.offset(), limits.tooManyDigits());
        }
    }

    private Syntax variable(Position position, Token token) {
        String name = token.text().toLowerCase(Locale.ROOT);
        return switch (name) {
            case "this", "record", "document", "position" ->
                new Syntax.Variable(position, Syntax.Variable.Kind.valueOf(name.toUpperCase(Locale.ROOT)));
            case "origin" -> {
                String part = take(".") && peek().isName() ? peek().text().toUpperCase(Locale.ROOT) : "";
                expect(part.matches("LINE|SHEET|FILE"), "$origin.line, $origin.sheet or $origin.file");
                at++;
                yield new Syntax.Variable(position, Syntax.Variable.Kind.valueOf("ORIGIN_" + part));
            }
            case "key", "part" -> new Syntax.FileValue(position, name.equals("key"));
            case "parent" -> new Syntax.Parent(position, parentLevels());
            case "headers", "variables" -> {
                expect(take("."), "a name, as in $" + name + ".x");
                yield new Syntax.MessageValue(position, name.equals("headers"), member().name());
            }
            default -> {
                String hint = Wording.didYouMean("$" + token.text(), VARIABLES);
                throw new SyntaxException(
                        token.offset(),
                        "unknown variable $" + token.text()
                                + (hint.isEmpty() ? "; a parameter is written $$" + token.text() : hint));
            }
        };
    }

    private int parentLevels() {
        int levels = 1;
        while (peek().isSymbol(".")
                && tokens.get(at + 1).kind() == Token.Kind.VARIABLE
                && tokens.get(at + 1).text().equalsIgnoreCase("parent")) {
            at += 2;
            levels++;
        }
        return levels;
    }

    private Syntax call(Position position, String name) {
        if (take(")")) {
            return new Syntax.Call(position, name, false, List.of());
        }
        boolean distinct = peek().isKeyword("distinct")
                && (tokens.get(at + 1).kind() != Token.Kind.SYMBOL
                        || tokens.get(at + 1).isSymbol("("));
        if (distinct) {
            at++;
        }
        if (name.equalsIgnoreCase("count") && take("*")) {
            expect(take(")"), "')'");
            return new Syntax.Call(position, name, distinct, List.of());
        }
        return new Syntax.Call(position, name, distinct, listToClosingBracket());
    }

    private Syntax toClosingBracket() {
        Syntax inside = expression();
        expect(take(")"), "')'");
        return inside;
    }

    private List<Syntax> listToClosingBracket() {
        List<Syntax> items = new ArrayList<>();
        do {
            items.add(expression());
        } while (take(","));
        expect(take(")"), "',' or ')'");
        return items;
    }

    private Token peek() {
        return tokens.get(at);
    }

    private Position here() {
        return positions.apply(peek().offset());
    }

    private boolean take(String symbol) {
        return advanceIf(peek().isSymbol(symbol));
    }

    private boolean takeKeyword(String keyword) {
        return advanceIf(peek().isKeyword(keyword));
    }

    private boolean advanceIf(boolean matches) {
        if (matches) {
            at++;
        }
        return matches;
    }

    private void expect(boolean found, String expected) {
        if (!found) {
            throw new SyntaxException(peek().offset(), "expected " + expected + " but found " + peek());
        }
    }
}
