package dev.datamapper.script;

import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.SnippetReads;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.Node;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.Block;
import org.mozilla.javascript.ast.BreakStatement;
import org.mozilla.javascript.ast.ConditionalExpression;
import org.mozilla.javascript.ast.EmptyStatement;
import org.mozilla.javascript.ast.ExpressionStatement;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.IfStatement;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.ParenthesizedExpression;
import org.mozilla.javascript.ast.Scope;
import org.mozilla.javascript.ast.SwitchCase;
import org.mozilla.javascript.ast.SwitchStatement;
import org.mozilla.javascript.ast.TryStatement;
import org.mozilla.javascript.ast.UnaryExpression;
import org.mozilla.javascript.ast.UpdateExpression;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/** A script as the body of a function, so that it may {@code return} and its variables are new for every record. */
record ScriptText(String source, FunctionNode function) {
    static final String NAME = "script";

    private static final Pattern CONST = Pattern.compile("(?<![\\w$.])const(?![\\w$])");
    private static final String LET = "let  ";

    static ScriptText parse(String code, Context context) {
        if (code.isBlank()) {
            throw new ValueException("the script is empty");
        }
        if (code.strip().startsWith("{")) {
            try {
                return parseBody("return (" + code.strip().replaceFirst(";$", "") + "\n)", context);
            } catch (EvaluatorException notAnObject) {
                return parseBody(code, context);
            }
        }
        return parseBody(code, context);
    }

    /**
     * Rhino's {@code const} keeps its first value through every round of a loop, and cannot head a {@code for}, so each
     * becomes a {@code let}. A first parse, with the word replaced everywhere, tells declarations from mere text.
     */
    private static ScriptText parseBody(String body, Context context) {
        String source = "(function (" + String.join(", ", SnippetReads.INPUTS) + ") {" + body + "\n})";
        StringBuilder rewritten = new StringBuilder(source);
        parseFunction(CONST.matcher(source).replaceAll(LET), context).function.visit(node -> {
            if (node instanceof VariableDeclaration && source.startsWith("const", node.getAbsolutePosition())) {
                rewritten.replace(node.getAbsolutePosition(), node.getAbsolutePosition() + LET.length(), LET);
            }
            return true;
        });
        ScriptText text = parseFunction(rewritten.toString(), context);
        LoopClosures.refuseIn(text.function);
        return text;
    }

    private static ScriptText parseFunction(String source, Context context) {
        CompilerEnvirons environment = new CompilerEnvirons();
        environment.initFromContext(context);
        Node first = new Parser(environment).parse(source, NAME, 1).getFirstChild();
        if (first.getNext() == null
                && first instanceof ExpressionStatement statement
                && statement.getExpression() instanceof ParenthesizedExpression parentheses
                && parentheses.getExpression() instanceof FunctionNode function) {
            return new ScriptText(source, function);
        }
        throw new ValueException("the script is not valid JavaScript: it closes a brace that it did not open");
    }

    /**
     * The source to compile. It has {@code return} before each expression that can be the last one to run, and a value
     * for each {@code let} without one, which Rhino would not reset in a loop.
     */
    String completed() {
        Set<Integer> returns = new HashSet<>();
        findLastExpressions(function.getBody(), returns);
        TreeMap<Integer, String> insertions = new TreeMap<>();
        returns.forEach(position -> insertions.put(position, " return "));
        function.visit(node -> {
            if (node instanceof VariableInitializer variable && isLetWithoutValue(variable)) {
                AstNode name = variable.getTarget();
                insertions.put(name.getAbsolutePosition() + name.getLength(), " = void 0");
            }
            return true;
        });
        StringBuilder text = new StringBuilder(source);
        insertions.descendingMap().forEach((position, insertion) -> text.insert(position.intValue(), insertion));
        return text.toString();
    }

    private static boolean isLetWithoutValue(VariableInitializer variable) {
        AstNode declaration = variable.getParent();
        return variable.getInitializer() == null
                && declaration.getType() == Token.LET
                && !(declaration.getParent() instanceof ForInLoop);
    }

    private void findLastExpressions(@Nullable AstNode statement, Set<Integer> positions) {
        if (statement instanceof ExpressionStatement last) {
            positions.add(start(last.getExpression()));
        } else if (statement instanceof IfStatement choice) {
            findLastExpressions(choice.getThenPart(), positions);
            findLastExpressions(choice.getElsePart(), positions);
        } else if (statement instanceof TryStatement attempt) {
            findLastExpressions(attempt.getTryBlock(), positions);
            attempt.getCatchClauses().forEach(clause -> findLastExpressions(clause.getBody(), positions));
        } else if (statement instanceof SwitchStatement choice) {
            List<SwitchCase> cases = choice.getCases();
            for (int i = 0; i < cases.size(); i++) {
                List<AstNode> body = Objects.requireNonNullElse(cases.get(i).getStatements(), List.of());
                boolean breaks = !body.isEmpty() && body.get(body.size() - 1) instanceof BreakStatement;
                if (breaks || i == cases.size() - 1) {
                    findLastExpressions(last(body), positions);
                }
            }
        } else if (statement instanceof Block || (statement != null && statement.getClass() == Scope.class)) {
            findLastExpressions(last(statement), positions);
        }
    }

    /** The position that Rhino gives an expression leaves out a leading operator. */
    private int start(AstNode expression) {
        if (expression instanceof InfixExpression infix) {
            return start(infix.getLeft());
        } else if (expression instanceof ConditionalExpression conditional) {
            return start(conditional.getTestExpression());
        } else if (expression instanceof UnaryExpression unary) {
            return startOfOperator(unary.getOperator(), unary.getOperand());
        } else if (expression instanceof UpdateExpression update && update.isPrefix()) {
            return startOfOperator(update.getOperator(), update.getOperand());
        }
        return expression.getAbsolutePosition();
    }

    private int startOfOperator(int operator, AstNode operand) {
        return source.lastIndexOf(AstNode.operatorToString(operator), start(operand) - 1);
    }

    private static @Nullable AstNode last(Iterable<? extends Node> statements) {
        AstNode last = null;
        for (Node node : statements) {
            if (!(node instanceof EmptyStatement || node instanceof FunctionNode || node instanceof BreakStatement)) {
                last = (AstNode) node;
            }
        }
        return last;
    }
}
