package dev.datamapper.benchmark.measure;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs a trial in a JVM of its own, so that no other has shaped its compiled code or its heap. */
public final class JvmFork {
    /** The first use of a page of memory is slow, which would make figures swing and favour those who use few. */
    public static final List<String> TOUCHED_HEAP = List.of("-Xms4g", "-Xmx4g", "-XX:+AlwaysPreTouch");

    private JvmFork() {}

    /** Empty when the trial failed; the log then says why. */
    public static <R extends Serializable> Optional<R> run(ForkedTrial<R> trial, List<String> flags, Path log)
            throws IOException, InterruptedException {
        Path exchange = Files.createTempFile(log.getParent(), "trial", ".ser");
        try {
            write(exchange, trial);
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(flags);
            command.addAll(List.of("-cp", System.getProperty("java.class.path")));
            command.addAll(List.of(JvmFork.class.getName(), exchange.toString()));
            Process child = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            if (child.waitFor() != 0) {
                return Optional.empty();
            }
            @SuppressWarnings("unchecked") // The child wrote what this trial returned.
            R result = (R) read(exchange);
            return Optional.of(result);
        } finally {
            Files.delete(exchange);
        }
    }

    public static void main(String[] arguments) {
        // Threads that a contender left running must not keep a failed JVM alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.getThreadGroup().uncaughtException(thread, failure);
            System.exit(1);
        });
        Path exchange = Path.of(arguments[0]);
        try {
            write(exchange, ((ForkedTrial<?>) read(exchange)).run());
        } catch (Exception e) {
            throw new IllegalStateException("The trial failed", e);
        }
        System.exit(0);
    }

    private static void write(Path file, Serializable value) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
            out.writeObject(value);
        }
    }

    private static Object read(Path file) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
