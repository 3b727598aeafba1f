import dev.datamapper.benchmark.feed.FeedKind;
import dev.datamapper.benchmark.feed.Shipments;
import java.nio.file.Path;

/** Writes the inputs of the workloads. Usage: {@code java WorkloadInputs.java FOLDER SCALE}, where 1 gives about 50 MB each. */
public class WorkloadInputs {
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        int scale = Integer.parseInt(arguments[1]);
        FeedKind.EMPLOYEES_JSON.content(46_000 * scale, 1).saveAs(folder.resolve("employees.json"));
        FeedKind.EMPLOYEES_JSONL.content(46_000 * scale, 1).saveAs(folder.resolve("employees.jsonl"));
        Shipments.writeBeside(FeedKind.ORDERS_CSV.content(610_000 * scale, 1).saveAs(folder.resolve("orders.csv")));
    }
}
