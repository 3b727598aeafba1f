package dev.datamapper.benchmark.contender;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Smooks turns an interchange into XML. It has a class path of its own, so it is called by reflection. */
public final class SmooksEdi implements FileJob {
    private final ClassLoader loader;
    private final Object smooks;

    public SmooksEdi() throws Exception {
        List<URL> jars = new ArrayList<>();
        for (String jar :
                Files.readString(Path.of("target", "smooks-classpath")).strip().split(File.pathSeparator, -1)) {
            jars.add(Path.of(jar).toUri().toURL());
        }
        loader = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        smooks = create("org.smooks.Smooks", String.class, "peers/smooks/834.xml");
    }

    @Override
    public void map(File input, File output) throws Exception {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(input.toPath()));
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(output.toPath()))) {
            Object sinks = Array.newInstance(loader.loadClass("org.smooks.api.io.Sink"), 1);
            Array.set(sinks, 0, create("org.smooks.io.sink.StreamSink", OutputStream.class, out));
            smooks.getClass()
                    .getMethod("filterSource", loader.loadClass("org.smooks.api.io.Source"), sinks.getClass())
                    .invoke(smooks, create("org.smooks.io.source.StreamSource", InputStream.class, in), sinks);
        }
    }

    private Object create(String className, Class<?> parameter, Object argument) throws ReflectiveOperationException {
        return loader.loadClass(className).getConstructor(parameter).newInstance(argument);
    }
}
