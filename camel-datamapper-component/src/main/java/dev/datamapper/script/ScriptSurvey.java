package dev.datamapper.script;

import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.SnippetLookups;
import dev.datamapper.snippet.SnippetReads;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.ComputedPropertyKey;
import org.mozilla.javascript.ast.ElementGet;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NumberLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.UpdateExpression;
import org.mozilla.javascript.ast.VariableDeclaration;

/** What a script's text shows about it: the paths that it reads, and whether it can change anything that outlives it. */
final class ScriptSurvey {
    private static final Pattern RECORD = Pattern.compile("\\b" + SnippetReads.RECORD + "\\b");
    private static final Pattern HIDDEN_READS = Pattern.compile("\\b(eval|arguments)\\b");
    private static final Pattern ATTRIBUTE = Pattern.compile("['\"`](@[\\p{L}_][\\w:-]*|#text)['\"`]");

    /** The words that lead to the language's reflection, and escapes that could spell them. */
    private static final Pattern REFLECTION =
            Pattern.compile("\\b(this|with|delete|constructor|prototype|call|apply|bind)\\b|__|\\\\u");

    private static final Set<String> HARMLESS_GLOBALS = Set.of(
            "Math",
            "String",
            "Number",
            "Boolean",
            "Array",
            "Date",
            "JSON",
            "Error",
            "BigInt",
            "parseInt",
            "parseFloat",
            "isNaN",
            "isFinite",
            "encodeURIComponent",
            "decodeURIComponent",
            "undefined",
            "NaN",
            "Infinity");

    private final String code;
    private final SnippetReads reads;
    private final PresenceTests tests;
    private final SnippetLookups lookups;
    private int recordMentions;
    private boolean leavesNoTrace;
    private boolean usesDate;

    ScriptSurvey(String code, FunctionNode function, SnippetReads reads, SnippetLookups lookups) {
        this.lookups = lookups;
        this.code = code;
        this.reads = reads;
        this.tests = new PresenceTests(code);
        this.leavesNoTrace = !REFLECTION.matcher(code).find();
        function.getBody().visit(this::visit);
        if (HIDDEN_READS.matcher(code).find() || RECORD.matcher(code).results().count() != recordMentions) {
            reads.noteWholeRecord();
        }
    }

    /**
     * Whether the script assigns only to its own variables and has no way to the functions that change built-in objects.
     * Such a script can share those objects with other runs.
     */
    boolean leavesNoTrace() {
        return leavesNoTrace;
    }

    boolean usesDate() {
        return usesDate;
    }

    boolean readsAttributes() {
        return ATTRIBUTE.matcher(code).find();
    }

    private boolean visit(AstNode node) {
        if (node instanceof Name name && name.getParent() instanceof FunctionCall call && isLookup(name, call)) {
            noteLookup(call.getArguments());
        } else if (node instanceof Name name && !isPropertyName(name)) {
            leavesNoTrace &= isVariable(name) || HARMLESS_GLOBALS.contains(name.getIdentifier());
            usesDate |= name.getIdentifier().equals(ScriptClock.DATE);
            if (SnippetReads.INPUTS.contains(name.getIdentifier())) {
                notePath(name);
            }
        } else if (node instanceof Assignment assignment) {
            leavesNoTrace &= isVariable(assignment.getLeft());
        } else if (node instanceof UpdateExpression update) {
            leavesNoTrace &= isVariable(update.getOperand());
        } else if (node instanceof ForInLoop loop) {
            leavesNoTrace &= loop.getIterator() instanceof VariableDeclaration;
        } else if (node instanceof ElementGet access) {
            leavesNoTrace &=
                    access.getElement() instanceof NumberLiteral || access.getElement() instanceof StringLiteral;
        } else if (node instanceof StringLiteral text) {
            leavesNoTrace &= !REFLECTION.matcher(text.getValue()).find();
        } else if (node instanceof ComputedPropertyKey || node.getType() == Token.TAGGED_TEMPLATE_LITERAL) {
            leavesNoTrace = false;
        }
        return true;
    }

    @SuppressWarnings("ReferenceEquality") // A node's place in the tree is its identity.
    private static boolean isLookup(Name name, FunctionCall call) {
        return call.getTarget() == name && name.getIdentifier().equals(ScriptRun.LOOKUP) && !isVariable(name);
    }

    private void noteLookup(List<AstNode> arguments) {
        if (arguments.isEmpty() || !(arguments.get(0) instanceof StringLiteral table)) {
            throw new ValueException(ScriptRun.NAME_THE_LOOKUP);
        }
        lookups.note(table.getValue(), arguments.size() - 1);
    }

    private static boolean isVariable(AstNode node) {
        return node instanceof Name name && name.getDefiningScope() != null;
    }

    @SuppressWarnings("ReferenceEquality") // A node's place in the tree is its identity.
    private static boolean isPropertyName(Name name) {
        return (name.getParent() instanceof PropertyGet access && access.getProperty() == name)
                || (name.getParent() instanceof ObjectProperty property
                        && property.getKey() == name
                        && property.getValue() != name);
    }

    @SuppressWarnings("ReferenceEquality") // A node's place in the tree is its identity.
    private void notePath(Name input) {
        List<String> path = new ArrayList<>(List.of(input.getIdentifier()));
        AstNode end = input;
        for (String key = keyOf(end.getParent()); key != null; key = keyOf(end.getParent())) {
            path.add(key);
            end = end.getParent();
        }
        boolean method = path.size() > 1 && end.getParent() instanceof FunctionCall call && call.getTarget() == end;
        List<String> read = method ? path.subList(0, path.size() - 1) : path;
        reads.note(read);
        if (tests.cover(end)) {
            reads.noteTest(read);
        }
        recordMentions += input.getIdentifier().equals(SnippetReads.RECORD) ? 1 : 0;
    }

    private static @Nullable String keyOf(@Nullable AstNode access) {
        if (access instanceof PropertyGet property) {
            return property.getProperty().getIdentifier();
        }
        return access instanceof ElementGet element && element.getElement() instanceof StringLiteral key
                ? key.getValue()
                : null;
    }
}
