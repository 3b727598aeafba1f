package dev.datamapper.state;

/** A delivery that a queue can lose without telling anyone. */
public interface DroppableDelivery {
    /** Asked again and again while a run waits for it. Where it ends, nothing more of it will be delivered. */
    void endIfDropped();
}
