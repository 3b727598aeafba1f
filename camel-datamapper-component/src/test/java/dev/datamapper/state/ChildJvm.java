package dev.datamapper.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a test's main class in a JVM of its own. */
public final class ChildJvm {
    private ChildJvm() {}

    /** The child's standard output can be read from the process; its errors go to the log. */
    public static Process start(Path log, Class<?> main, String... arguments) throws IOException {
        return start(log, "-Xmx96m", main, arguments);
    }

    public static Process start(Path log, String heap, Class<?> main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectError(log.toFile()).start();
    }

    /** Starts two children, lets them go together once each has printed a line, and waits until both have succeeded. */
    public static void race(Path folder, Class<?> main, String... arguments) throws Exception {
        List<Path> logs = List.of(folder.resolve("first.log"), folder.resolve("second.log"));
        List<Process> children = List.of(start(logs.get(0), main, arguments), start(logs.get(1), main, arguments));
        try {
            for (Process child : children) {
                child.inputReader().readLine();
            }
            for (Process child : children) {
                child.getOutputStream().close();
            }
            for (int i = 0; i < children.size(); i++) {
                if (!children.get(i).waitFor(3, TimeUnit.MINUTES)
                        || children.get(i).exitValue() != 0) {
                    throw new AssertionError("a child JVM failed: " + Files.readString(logs.get(i)));
                }
            }
        } finally {
            children.forEach(Process::destroyForcibly);
        }
    }

    /** In a child of {@link #race}: waits until the other is ready too. */
    public static void awaitStart() throws IOException {
        System.out.println("ready");
        System.in.readAllBytes();
    }
}
