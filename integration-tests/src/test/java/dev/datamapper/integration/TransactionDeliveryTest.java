package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.camel.spring.spi.SpringTransactionPolicy;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Transactions in a route and around it. */
class TransactionDeliveryTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> rollbacks() {
        leftOut(
                "the last transaction rolled back",
                "rollback",
                (r, mapper) -> r.from("direct:in").transacted("tx").to(mapper).markRollbackOnlyLast());
        leftOut("an inner transaction rolled back", "rollback", (r, mapper) -> {
            r.from("direct:in").to(mapper, "direct:store", PASS);
            r.from("direct:store").transacted("tx").markRollbackOnlyLast();
        });
        return tests;
    }

    @TestFactory
    List<DynamicTest> aTransactionOfTheCaller() {
        for (boolean commits : List.of(true, false)) {
            test("commits: " + commits, (r, mapper) -> r.from("direct:in").to(mapper, DELIVER), feed -> {
                SpringTransactionPolicy policy =
                        feed.context.getRegistry().lookupByNameAndType("tx", SpringTransactionPolicy.class);
                var transaction = policy.getTransactionManager().getTransaction(null);
                String key = feed.send(RECORDS, null);
                assertThat(feed.saved(key)).isEmpty();
                if (commits) {
                    policy.getTransactionManager().commit(transaction);
                    feed.expectSaved(key);
                } else {
                    policy.getTransactionManager().rollback(transaction);
                    feed.expectLeftOut(key, "not committed");
                }
            });
        }
        return tests;
    }
}
