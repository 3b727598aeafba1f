package dev.datamapper.camel.delivery;

import java.util.Arrays;
import java.util.List;

/** Every EIP of Camel's model, by the evidence that shows that it has passed its records on. */
public enum Eip {
    /** It ends without a failure. Its steps, sends and copies are watched by themselves, and it drops only as told. */
    IN_LINE(
            "bean",
            "choice",
            "claimCheck",
            "convertBodyTo",
            "convertHeaderTo",
            "convertVariableTo",
            "delay",
            "doCatch",
            "doFinally",
            "doTry",
            "filter",
            "idempotentConsumer",
            "intercept",
            "interceptFrom",
            "interceptSendToEndpoint",
            "adviceWith",
            "kamelet",
            "log",
            "marshal",
            "onException",
            "output",
            "pausable",
            "pipeline",
            "poll",
            "pollEnrich",
            "process",
            "removeHeader",
            "removeHeaders",
            "removeProperties",
            "removeProperty",
            "removeVariable",
            "resumable",
            "rollback",
            "route",
            "SagaAction",
            "script",
            "serviceCall",
            "setBody",
            "setExchangePattern",
            "setHeader",
            "setHeaders",
            "setProperty",
            "setVariable",
            "setVariables",
            "sort",
            "step",
            "stop",
            "threads",
            "throttle",
            "throwException",
            "to",
            "tokenizer",
            "transform",
            "transformDataType",
            "unmarshal",
            "validate"),

    /** A step or a send is seen to start in it, since it can also skip them without a word. */
    PASSES_ON("enrich", "loadBalance", "policy", "toD", "transacted"),

    /** It ends before its timeout, has a destination where it computes them, and is not told to ignore any. */
    FANS_OUT("dynamicRouter", "multicast", "recipientList", "routingSlip", "split"),

    /** It has run its last round. */
    LOOP("loop"),

    /** It ran its own steps to their end, not the fallback. */
    CIRCUIT_BREAKER("circuitBreaker"),

    /** It lets the exchange go on. */
    SAMPLE("sample"),

    /** Its copy starts and ends. */
    WIRE_TAP("wireTap"),

    /** It takes a copy, and that ends. */
    RESEQUENCE("resequence"),

    /** The group ends, and has reached the step that saves. */
    AGGREGATE("aggregate"),

    /** Its steps run before the exchange ends, which in parallel they do not. */
    ON_COMPLETION("onCompletion"),

    /** It completes with the exchange, not by hand. */
    SAGA("saga"),

    /** From a newer Camel or a third party: only the step that saves is evidence. */
    UNKNOWN;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> names;

    Eip(String... names) {
        this.names = List.of(names);
    }

    /** @param name as in the XML and YAML DSLs */
    public static Eip named(String name) {
        return Arrays.stream(values())
                .filter(eip -> eip.names.contains(name))
                .findFirst()
                .orElse(UNKNOWN);
    }
}
