package dev.datamapper.script;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.Scope;

/** In Rhino, all rounds of {@code for (let i ...)} share one variable, so a function that outlives its round sees the last value. */
final class LoopClosures {
    /** These call their function at once, and keep it no longer. */
    private static final Set<String> CALLING_METHODS =
            Set.of(("map filter forEach reduce reduceRight some every find findIndex"
                            + " findLast findLastIndex flatMap sort toSorted replace replaceAll from")
                    .split(" ", -1));

    private LoopClosures() {}

    /** @throws ValueException when a function that may be kept reads the variable of a loop around it */
    static void refuseIn(FunctionNode script) {
        script.visit(node -> {
            if (node instanceof Name name
                    && scopeOf(name) instanceof Loop loop
                    && loop.getSymbol(name.getIdentifier()).getDeclType() == Token.LET
                    && !(name.getParent() instanceof PropertyGet access && name.equals(access.getProperty()))
                    && isInKeptFunction(name, loop)) {
                throw new ValueException("a function that is made in a loop would see only the last value of "
                        + Wording.quote(name.getIdentifier()) + ": copy it to a const inside the loop");
            }
            return true;
        });
    }

    /** Rhino's own search stops at an arrow function. */
    private static @Nullable AstNode scopeOf(Name name) {
        AstNode node = name;
        while (node != null && !(node instanceof Scope scope && scope.getSymbol(name.getIdentifier()) != null)) {
            node = node.getParent();
        }
        return node;
    }

    @SuppressWarnings("ReferenceEquality") // A node's place in the tree is its identity.
    private static boolean isInKeptFunction(Name name, Loop loop) {
        for (AstNode node = name; node != null && node != loop; node = node.getParent()) {
            if (node instanceof FunctionNode function && mayBeKept(function)) {
                return true;
            }
        }
        return false;
    }

    /** One that gets a name inside the loop is taken for a helper of that round. */
    private static boolean mayBeKept(FunctionNode function) {
        AstNode user = function.getParent();
        if (user instanceof FunctionCall call) {
            return call.getTarget() instanceof PropertyGet method
                    && !CALLING_METHODS.contains(method.getProperty().getIdentifier());
        }
        return user instanceof Assignment || user instanceof ObjectProperty || user instanceof ArrayLiteral;
    }
}
