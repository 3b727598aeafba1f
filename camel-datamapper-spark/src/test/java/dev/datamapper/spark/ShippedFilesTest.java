package dev.datamapper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.spark.storage.ShippedFiles;
import dev.datamapper.spark.storage.WorkFolder;
import dev.datamapper.spark.task.CompiledJob;
import dev.datamapper.spark.task.JobSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.spark.util.SerializableConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedFilesTest {

    @Test
    void executorCompilesWithoutTheDriversDisk(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("depts.csv"), "Dept,Name\nD1,Sales\n");
        Files.writeString(folder.resolve("staff.csv"), "Id,Name\n1,Ann\n" + "2,Bo\n".repeat(100_000));
        Path mapping = Files.writeString(folder.resolve("pay.yaml"), """
                lookups: {depts: {resource: depts.csv, key: Dept}}
                inputs: {staff: {resource: staff.csv}, depts: {resource: depts.csv}}
                steps:
                  - {join: staff, by: Id}
                  - {join: depts, by: Dept}
                  - set: {Name: "lookup('depts', Dept).Name"}
                """);
        JobSetup setup = new JobSetup(
                new ShippedFiles(mapping.toString()),
                null,
                null,
                Map.of(),
                Map.of(),
                Map.of(),
                new WorkFolder(folder.toUri().toString()),
                JobSetup.DEFAULT_SPLIT_SIZE,
                new SerializableConfiguration(new Configuration()));
        CompiledJob ofDriver = new CompiledJob(setup, new LoadOptions());
        FileUtil.fullyDeleteContents(folder.toFile());

        CompiledJob ofExecutor = new CompiledJob(SerializationUtils.clone(ofDriver.setup()), new LoadOptions());

        assertThat(ofExecutor.plan().namedInputs()).containsOnlyKeys("staff", "depts");
        assertThat(SerializationUtils.serialize(setup.files())).hasSizeLessThan(10_000);
    }
}
