package dev.datamapper.camel.delivery;

import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.spi.BeanIntrospection;
import org.apache.camel.support.PluginHelper;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** A transaction that a consumer or a caller began before the exchange, and commits only after it has ended. */
final class SurroundingTransaction {
    private static final boolean HAS_SPRING = hasSpring();

    private SurroundingTransaction() {}

    /** Holds the delivery open until the transaction ends, where Spring tells of that. */
    static void await(Attempt root) {
        if (HAS_SPRING) {
            Spring.await(root);
        }
    }

    /** Null outside a transaction; otherwise equal for as long as the thread is in the same one. */
    static @Nullable Object current() {
        return HAS_SPRING ? Spring.current() : null;
    }

    /** A JMS session tells nobody of its commit. If that fails, the only sign is that the message comes again. */
    static boolean mayTakeBack(Exchange exchange) {
        Endpoint from = exchange.getFromEndpoint();
        if (from == null || !from.isRemote()) {
            return false;
        }
        CamelContext context = exchange.getContext();
        BeanIntrospection beans = PluginHelper.getBeanIntrospection(context);
        return Boolean.TRUE.equals(beans.getOrElseProperty(from, "transacted", false, false))
                || beans.getOrElseProperty(from, "transactionManager", null, false) != null;
    }

    private static boolean hasSpring() {
        try {
            Class.forName("org.springframework.transaction.support.TransactionSynchronizationManager");
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private record Spring(Attempt root) implements TransactionSynchronization {
        static @Nullable Object current() {
            return TransactionSynchronizationManager.isActualTransactionActive()
                    ? Map.copyOf(TransactionSynchronizationManager.getResourceMap())
                    : null;
        }

        static void await(Attempt root) {
            if (TransactionSynchronizationManager.isSynchronizationActive()
                    && TransactionSynchronizationManager.isActualTransactionActive()) {
                root.delivery.hold();
                TransactionSynchronizationManager.registerSynchronization(new Spring(root));
            }
        }

        @Override
        public void afterCompletion(int status) {
            if (status != STATUS_COMMITTED) {
                root.fail("the transaction around it was not committed");
            }
            root.delivery.release();
        }
    }
}
