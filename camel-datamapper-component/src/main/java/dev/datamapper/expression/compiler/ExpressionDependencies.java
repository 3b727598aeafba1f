package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Evaluator;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the part of an expression that is being compiled reads, apart from the elements that it ranges over itself. */
public final class ExpressionDependencies {
    private final BitSet frames = new BitSet();
    private boolean chance;
    private boolean outside;
    private boolean document;
    private boolean parameters;
    private boolean currency;
    private final Map<String, Evaluator> givenValues = new LinkedHashMap<>();

    void onFrame(CompileScope frame) {
        frames.set(frame.depth);
    }

    /** It calls a function that may give another result for the same arguments. */
    void onChance() {
        chance = true;
    }

    /** @param written a header or variable, as a mapping writes it */
    void onMessage(String written, Evaluator value) {
        outside = true;
        givenValues.put(written, value);
    }

    void onParameter(String written, Evaluator value) {
        onMessage(written, value);
        parameters = true;
    }

    void onCurrency() {
        currency = true;
    }

    void onDocument() {
        outside = true;
        document = true;
    }

    void include(ExpressionDependencies part) {
        frames.or(part.frames);
        chance |= part.chance;
        outside |= part.outside;
        document |= part.document;
        parameters |= part.parameters;
        currency |= part.currency;
        givenValues.putAll(part.givenValues);
    }

    /** Whether it reads the record, or an element that is current where it stands. */
    public boolean varies(CompileScope frame) {
        return frames.previousSetBit(frame.depth) >= 0;
    }

    /** Whether it gives the same for the same elements, whichever record or element is current where it stands. */
    public boolean isRepeatable(CompileScope frame) {
        return !chance && !varies(frame);
    }

    boolean isSameForElementsOf(CompileScope inner) {
        return !chance && !frames.get(inner.depth);
    }

    /** Whether it has paths, and they all start outside the record. */
    boolean isFixedForRun(CompileScope frame) {
        return outside && !varies(frame);
    }

    public boolean readsParameters() {
        return parameters;
    }

    boolean readsCurrency() {
        return currency;
    }

    public boolean readsDocument() {
        return document;
    }

    /** The parameters, headers and variables that it reads, as they are written. */
    Map<String, Evaluator> givenValues() {
        return givenValues;
    }
}
