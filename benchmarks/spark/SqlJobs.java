import org.apache.spark.sql.SparkSession;

/**
 * The workloads group, nest and join in Spark SQL, with their schemas given. They write a folder, in no particular order, and
 * group reads JSON Lines, since Spark SQL cannot split one JSON document.
 *
 * <p>Usage: {@code spark-submit --class SqlJobs sql-jobs.jar WORKLOAD INPUT OUTPUT}
 */
public class SqlJobs {
    private static final String ORDERS = "OrderId STRING, OrderDate STRING, CustomerId STRING, CustomerName STRING,"
            + " Country STRING, Sku STRING, Description STRING, Quantity INT, UnitPrice DECIMAL(9,2), Discount STRING";

    public static void main(String[] arguments) {
        String input = arguments[1];
        String output = arguments[2];
        SparkSession spark = SparkSession.builder().getOrCreate();
        switch (arguments[0]) {
            case "group" -> {
                spark.read()
                        .schema("XRefCode STRING, PaySummaries ARRAY<STRUCT<LedgerCode STRING, Hours DECIMAL(9,1), Amount DECIMAL(12,2)>>")
                        .json(input)
                        .createOrReplaceTempView("employees");
                spark.sql("""
                        SELECT XRefCode employee, Pay.LedgerCode ledger, sum(Pay.Amount) amount, sum(Pay.Hours) hours
                        FROM employees LATERAL VIEW explode(PaySummaries) AS Pay GROUP BY 1, 2""")
                        .write().json(output);
            }
            case "nest" -> {
                csv(spark, "orders", ORDERS, input);
                spark.sql("""
                        SELECT OrderId _id, first(OrderDate) Date, first(CustomerName) Customer,
                            collect_list(struct(Sku, Quantity, UnitPrice)) Line, sum(Quantity * UnitPrice) Total
                        FROM orders GROUP BY OrderId""")
                        .write().option("rootTag", "Orders").option("rowTag", "Order").option("indent", "").xml(output);
            }
            default -> {
                csv(spark, "orders", ORDERS, input);
                csv(spark, "shipments", "OrderId STRING, Carrier STRING, Tracking STRING", input + ".shipments");
                spark.sql("SELECT OrderId, Sku, Quantity, Carrier, Tracking FROM orders LEFT JOIN shipments USING (OrderId)")
                        .write().option("header", true).csv(output);
            }
        }
        spark.stop();
    }

    private static void csv(SparkSession spark, String view, String schema, String file) {
        spark.read().schema(schema).option("header", true).option("escape", "\"").csv(file).createOrReplaceTempView(view);
    }
}
