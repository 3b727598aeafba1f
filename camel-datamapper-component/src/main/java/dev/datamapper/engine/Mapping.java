package dev.datamapper.engine;

import dev.datamapper.definition.Resource;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A compiled mapping. Immutable: any number of threads may run it at once. */
public interface Mapping {
    /**
     * Reads, checks and compiles a mapping file.
     *
     * @throws MappingException with every fault that it has
     */
    static Mapping load(Resource file, LoadOptions options) {
        Problems problems = new Problems();
        Optional<Plan> plan = Plan.of(file, options.settings(), problems);
        problems.throwIfAny();
        return new PlannedMapping(plan.orElseThrow());
    }

    /** Its {@code name}, else its file's name without the extension. */
    String name();

    /** Whether it has parameters or snapshots that are saved between runs. */
    boolean savesParameters();

    /** Whether it has a {@code changes} step with {@code persist}. */
    boolean savesSnapshots();

    /** Whether it moves a saved parameter as a maximum or minimum. */
    boolean savesWatermarks();

    /** The scopes that it names as {@code persist}, each with its parameters there. A snapshot's may have none. */
    Map<String, List<String>> savedScopes();

    /** Whether its source or one of its inputs names {@code sensitive} fields. */
    boolean hasSensitiveFields();

    /** Whether it has {@code split} or {@code targets}, so that its output is in {@link Result#files()}. */
    boolean givesFiles();

    /** Whether it reads the input at all; not so with {@code format: none}. */
    boolean readsInput();

    /** That of its date-times without an offset. */
    ZoneId zone();

    /**
     * Maps one input to its end. A failed run gives no output and leaves no temporary file.
     *
     * @throws DataMapperException a {@link SourceException} or {@link RecordException} where the data is at fault
     */
    Result run(Request request);
}
