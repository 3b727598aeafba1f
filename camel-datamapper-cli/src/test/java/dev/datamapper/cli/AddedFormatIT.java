package dev.datamapper.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A format that is compiled against the packaged jar, and stands beside it on the class path. */
class AddedFormatIT {
    private static final Path SOURCES = Path.of("../camel-datamapper-component/src/test/resources/added-format")
            .toAbsolutePath();

    @Test
    void isNamedByMappingsAndFlags(@TempDir Path folder) throws Exception {
        String[] compile = {
            "-proc:none",
            "-cp",
            Datamapper.JAR.toString(),
            "-d",
            folder.toString(),
            SOURCES.resolve("PairsFormat.java").toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, compile))
                .isZero();
        Datamapper datamapper = new Datamapper(folder);
        datamapper.write("names.yaml", "source: {sign: ':'}\nsteps: [{map: {Name: upper(Name)}}]");
        ProcessBuilder command = datamapper.command(List.of(), "run names.yaml --from pairs --to pairs");
        List<String> words = command.command();
        int jar = words.indexOf("-jar");
        words.set(jar, "-cp");
        words.set(
                jar + 1,
                String.join(File.pathSeparator, Datamapper.JAR.toString(), folder.toString(), SOURCES.toString()));
        words.add(jar + 2, Main.class.getName());

        Datamapper.Ended run = datamapper.run(command, "|Name:Ada\n|Name:Bo\n");

        assertThat(run.out()).as(run.err()).isEqualTo("|Name=ADA\n|Name=BO\n");
        assertThat(run.code()).isZero();
    }
}
