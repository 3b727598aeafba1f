package dev.datamapper.state;

import java.util.Map;
import java.util.function.UnaryOperator;

/** The part of a {@link PendingSave} that says that a run's changes were delivered. Other runs wait until it ends. */
public interface SnapshotSave {
    /** The start of the names of a scope's values that belong to its snapshot. No parameter can have such a name. */
    String PREFIX = "snapshot/";

    StateStore store();

    StateScope scope();

    /** Writes what the new values refer to, and gives the change of the scope's values. */
    UnaryOperator<Map<String, Object>> prepare();

    /** The change has been saved. */
    void saved();

    /** Lets the next run have its turn. Without a save, the changes stay pending. */
    void endTurn();

    /** Whether closing the run's result ends its turn, for want of any other sign that a delivery has failed. */
    boolean endsWithResult();
}
