package dev.datamapper.benchmark.measure;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** What the operating system tells of the hardware and of this process. */
public final class Machine {
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private Machine() {}

    public static String describe() throws IOException {
        return String.format(
                Locale.ROOT,
                "%s, %d cores, %.0f GB, %s; %s %s; load average %.1f at the start.",
                linuxFact("/proc/cpuinfo", "model name").orElse(SYSTEM.getArch()),
                SYSTEM.getAvailableProcessors(),
                SYSTEM.getTotalMemorySize() / (double) (1 << 30),
                SYSTEM.getName(),
                System.getProperty("java.vm.name"),
                Runtime.version(),
                SYSTEM.getSystemLoadAverage());
    }

    static long cpuNanos() {
        return SYSTEM.getProcessCpuTime();
    }

    /** The most bytes that were resident at once. Off Linux, the sum of the peaks of the JVM's memory pools. */
    static long peakMemory() throws IOException {
        return linuxFact("/proc/self/status", "VmHWM")
                .map(size -> Long.parseLong(size.replace(" kB", "")) * 1024)
                .orElseGet(() -> ManagementFactory.getMemoryPoolMXBeans().stream()
                        .mapToLong(pool -> pool.getPeakUsage().getUsed())
                        .sum());
    }

    private static Optional<String> linuxFact(String file, String name) throws IOException {
        if (!Files.exists(Path.of(file))) {
            return Optional.empty();
        }
        return Files.readAllLines(Path.of(file)).stream()
                .filter(line -> line.startsWith(name))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst();
    }
}
