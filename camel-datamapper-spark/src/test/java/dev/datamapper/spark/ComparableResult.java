package dev.datamapper.spark;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spark.driver.SplicedOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** All that a run gives, in a form that can be compared. */
record ComparableResult(
        Map<String, String> files, String rejects, String report, Map<String, Object> headers, String failure) {

    static ComparableResult of(Result result, SplicedOutput output) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        if (result.hasFiles()) {
            for (ResultFile file : result.files()) {
                files.put(file.name(), textOf(file.bytes().toByteArray(), file.format()));
            }
        } else {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            if (output == null) {
                result.bytes().writeTo(bytes);
            } else {
                output.writeTo(bytes);
            }
            files.put(String.valueOf(result.fileName()), textOf(bytes.toByteArray(), result.format()));
        }
        String rejects =
                result.rejects() == null ? "" : new String(result.rejects().toByteArray(), StandardCharsets.UTF_8);
        return new ComparableResult(files, rejects, result.report().toString(), result.headers(), "");
    }

    static ComparableResult of(DataMapperException failure) {
        return new ComparableResult(
                Map.of(), "", "", Map.of(), failure.getClass().getSimpleName() + ": " + failure.getMessage());
    }

    /** A workbook holds the time at which it was written. */
    private static String textOf(byte[] bytes, Format format) throws IOException {
        if (format.isText() || bytes.length == 0) {
            return new String(bytes, StandardCharsets.ISO_8859_1);
        }
        java.nio.file.Path copy = Files.write(Files.createTempFile("workbook", ".zip"), bytes);
        StringBuilder parts = new StringBuilder();
        try (ZipFile zip = new ZipFile(copy.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.getName().startsWith("docProps/")) {
                    parts.append(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        } finally {
            Files.delete(copy);
        }
        return parts.toString();
    }
}
