package dev.datamapper.expression;

import java.util.LinkedHashMap;
import java.util.Map;

/** What the part of an expression that is being compiled reads, apart from the elements that it ranges over itself. */
public final class Dependence {
    private int outermostFrame = Integer.MAX_VALUE;
    private boolean outside;
    private boolean document;
    private boolean parameters;
    private final Map<String, Evaluator> givenValues = new LinkedHashMap<>();

    void onFrame(Frame frame) {
        outermostFrame = Math.min(outermostFrame, frame.depth);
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

    void onDocument() {
        outside = true;
        document = true;
    }

    void include(Dependence part) {
        outermostFrame = Math.min(outermostFrame, part.outermostFrame);
        outside |= part.outside;
        document |= part.document;
        parameters |= part.parameters;
        givenValues.putAll(part.givenValues);
    }

    /** Whether it reads the record, or an element that is current where it stands. */
    public boolean varies(Frame frame) {
        return outermostFrame <= frame.depth;
    }

    /** Whether it has paths, and they all start outside the record. */
    boolean isFixedForRun(Frame frame) {
        return outside && !varies(frame);
    }

    public boolean readsParameters() {
        return parameters;
    }

    public boolean readsDocument() {
        return document;
    }

    /** The parameters, headers and variables that it reads, as they are written. */
    Map<String, Evaluator> givenValues() {
        return givenValues;
    }
}
