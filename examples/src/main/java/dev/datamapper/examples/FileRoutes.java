package dev.datamapper.examples;

import org.apache.camel.builder.RouteBuilder;

/** One route for each folder of the inbox. */
public final class FileRoutes extends RouteBuilder {
    @Override
    public void configure() {
        from(inbox("pay-summaries"))
                .to("datamapper:file:mappings/flatten-pay.yaml")
                .to("datamapper:file:mappings/pay-by-ledger.yaml")
                .to(outbox("csv"));

        from(inbox("earning-elections"))
                .to("datamapper:file:mappings/current-elections.yaml")
                .to(outbox("xml"));

        from(inbox("game-sales")).to("datamapper:file:mappings/game-sales.yaml").to(outbox("json"));

        from(inbox("orders")).to("datamapper:file:mappings/order-lines.yaml").to(outbox("csv"));

        from(inbox("bank-statements"))
                .to("datamapper:file:mappings/bank-statement.yaml?rejectTo=file:{{work}}/rejects")
                .to(outbox("csv"));

        from(inbox("enrollments"))
                .to("datamapper:file:mappings/carriers/changes.yaml")
                .split(body())
                .to("file:{{work}}/outbox/carriers");

        from(inbox("carrier-834"))
                .to("datamapper:file:mappings/members-to-834.yaml")
                .to(outbox("edi"));

        from(inbox("")).to("datamapper:file:mappings/your-own.yaml").to(outbox("json"));
    }

    /** Takes a file once it has stopped growing, and afterwards keeps it in {@code done} or {@code failed}. */
    private static String inbox(String folder) {
        return "file:{{work}}/inbox/" + folder
                + "?initialDelay=0&delay=100&readLock=changed&readLockCheckInterval=250&readLockMinLength=0"
                + "&readLockMarkerFile=false&move=done&moveFailed=failed/${date:now:yyyyMMdd-HHmmss}-${file:onlyname}";
    }

    private static String outbox(String extension) {
        return "file:{{work}}/outbox?fileName=${file:name.noext.single}." + extension;
    }
}
