package dev.datamapper.spark;

import dev.datamapper.spark.driver.Cluster;
import dev.datamapper.spark.task.CompiledJob;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** One Spark for all tests of this JVM, with two threads for executors. */
final class LocalSpark {
    private static JavaSparkContext context;

    private LocalSpark() {}

    static synchronized JavaSparkContext get() {
        if (context == null) {
            context = new JavaSparkContext(SparkJob.configure(new SparkConf())
                    .setMaster("local[2]")
                    .set("spark.ui.enabled", "false")
                    .set("spark.driver.host", "127.0.0.1")
                    .set("spark.driver.bindAddress", "127.0.0.1"));
        }
        return context;
    }

    static Cluster clusterFor(CompiledJob job) {
        return new SparkCluster(get(), job.setup());
    }
}
