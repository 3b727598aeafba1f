package dev.datamapper.cases;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.Format;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes an outcome into the files of a case. A file that agrees with it keeps the form that someone gave it. */
final class OutcomeWriter {

    /** Leaves out the places in the mapping, which move with every edit. */
    private static final Pattern PLACE = Pattern.compile("(?m)^\\S+\\.ya?ml(:\\d+)+: |^    .*\\n?");

    private final MappingCase subject;
    private final List<Path> written = new ArrayList<>();

    OutcomeWriter(MappingCase subject) {
        this.subject = subject;
    }

    List<Path> record(Outcome outcome) throws IOException {
        Set<String> stale = new Expectations(subject).differences(outcome).keySet();
        Path error = subject.folder().resolve(MappingCase.ERROR);
        if (outcome instanceof Outcome.Failed failed) {
            if (Files.exists(error)
                    && (!stale.isEmpty() || Files.readString(error).isBlank())) {
                write(
                        MappingCase.ERROR,
                        PLACE.matcher(failed.message()).replaceAll("").strip());
            }
            return written;
        }
        Outcome.Succeeded mapped = (Outcome.Succeeded) outcome;
        if (stale.contains(MappingCase.EXPECTED) && mapped instanceof Outcome.Mapped one) {
            writeOutput(one);
        } else if (stale.contains(MappingCase.EXPECTED)) {
            writeFiles(mapped.files());
        }
        if (stale.contains(MappingCase.REJECTS)) {
            write(
                    MappingCase.REJECTS,
                    Objects.requireNonNullElse(mapped.rejects(), "[]").strip());
        }
        if (stale.contains(MappingCase.SAVED)) {
            write(MappingCase.SAVED, Json.write(Struct.of(mapped.saved())));
        }
        return written;
    }

    private void writeFiles(List<Outcome.Mapped> files) throws IOException {
        Path folder = Files.createDirectories(subject.folder().resolve(MappingCase.EXPECTED));
        Set<String> gone = new HashSet<>(subject.expectedNames());
        files.forEach(file -> gone.remove(file.fileName()));
        for (String name : gone) {
            Files.delete(folder.resolve(name));
        }
        for (Outcome.Mapped file : files) {
            Path path = folder.resolve(Objects.requireNonNull(file.fileName()));
            if (!Files.exists(path) || new Expectations(subject).differs(file)) {
                Files.createDirectories(path.getParent());
                written.add(Files.write(path, file.output()));
            }
        }
    }

    private void writeOutput(Outcome.Mapped mapped) throws IOException {
        String extension = mapped.format().extension();
        Path fresh = subject.folder().resolve(MappingCase.EXPECTED + "." + extension);
        Path old = subject.expectedFor(mapped).orElse(fresh);
        // A name such as expected.tsv stays, but not one that says another format.
        boolean misnamed = old.resolveSibling(fresh.getFileName()).equals(fresh)
                && Format.named(String.valueOf(old.getFileName()).replaceFirst(".*\\.", ""))
                        .filter(format -> !format.equals(mapped.format()))
                        .isPresent();
        written.add(Files.write(misnamed ? fresh : old, mapped.output()));
        if (misnamed) {
            Files.delete(old);
        }
    }

    private void write(String name, String text) throws IOException {
        written.add(Files.writeString(subject.folder().resolve(name), text + "\n"));
    }
}
