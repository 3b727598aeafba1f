package dev.datamapper.script;

import java.util.regex.Pattern;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.ConditionalExpression;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.IfStatement;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.KeywordLiteral;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.VariableInitializer;

/** Tells where a script asks whether a value is there. */
final class PresenceTests {
    private static final Pattern ANY_TEST = Pattern.compile("\\|\\||&&|[?!]|\\b(?:if|typeof|null|undefined|catch)\\b");

    /** These ask in ways that no path shows. */
    private static final Pattern HIDDEN_TEST = Pattern.compile("\\b(?:catch|isNaN|isArray|isFinite|Boolean)\\b|\\?\\.");

    private final boolean hasAny;
    private final boolean hasHidden;

    PresenceTests(String code) {
        hasAny = ANY_TEST.matcher(code).find();
        hasHidden = HIDDEN_TEST.matcher(code).find();
    }

    /** Whether this value is tested, or goes into a variable or function where it may be. */
    @SuppressWarnings("ReferenceEquality") // A node's place in the tree is its identity.
    boolean cover(AstNode value) {
        AstNode node = value;
        for (AstNode parent = node.getParent(); parent != null && !hasHidden; parent = parent.getParent()) {
            switch (parent.getType()) {
                case Token.OR, Token.AND, Token.NULLISH_COALESCING, Token.NOT, Token.TYPEOF -> {
                    return true;
                }
                case Token.EQ, Token.NE, Token.SHEQ, Token.SHNE -> {
                    InfixExpression comparison = (InfixExpression) parent;
                    return isEmpty(comparison.getLeft()) || isEmpty(comparison.getRight());
                }
                case Token.LT, Token.LE, Token.GT, Token.GE -> {
                    return false;
                }
                default -> {}
            }
            if ((parent instanceof ConditionalExpression choice && choice.getTestExpression() == node)
                    || (parent instanceof IfStatement branch && branch.getCondition() == node)
                    || (hasAny && passesOn(parent))) {
                return true;
            }
            node = parent;
        }
        return hasHidden;
    }

    private static boolean passesOn(AstNode node) {
        return node instanceof VariableInitializer
                || node instanceof Assignment
                || node.getType() == Token.ARRAYLIT
                || (node instanceof FunctionCall call
                        && call.getTarget() instanceof Name name
                        && name.getDefiningScope() != null);
    }

    private static boolean isEmpty(AstNode node) {
        return (node instanceof KeywordLiteral && (node.getType() == Token.NULL || node.getType() == Token.UNDEFINED))
                || (node instanceof Name name && name.getIdentifier().equals("undefined"))
                || (node instanceof StringLiteral text && text.getValue().isEmpty());
    }
}
