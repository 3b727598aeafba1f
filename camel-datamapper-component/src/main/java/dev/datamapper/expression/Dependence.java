package dev.datamapper.expression;

/** What the part of an expression that is being compiled reads, apart from the elements that it ranges over itself. */
public final class Dependence {
    private int outermostFrame = Integer.MAX_VALUE;
    private boolean outside;
    private boolean document;
    private boolean parameters;

    void onFrame(Frame frame) {
        outermostFrame = Math.min(outermostFrame, frame.depth);
    }

    void onMessage() {
        outside = true;
    }

    void onParameter() {
        outside = true;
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
}
