package dev.datamapper.examples.springboot;

import org.apache.camel.builder.LambdaRouteBuilder;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** Maps each table of orders in {@code inbox} to XML in {@code outbox}, leaving out the orders that it sent before. */
@SpringBootApplication
public class OrdersApplication {
    public static void main(String[] args) {
        SpringApplication.run(OrdersApplication.class, args);
    }

    @Bean
    LambdaRouteBuilder orders() {
        return routes -> routes.from("file:inbox?readLock=changed&moveFailed=failed")
                .to("datamapper:mappings/orders.yaml?parameter.Shop={{orders.shop}}")
                .to("file:outbox?fileName=${file:name.noext}.xml");
    }
}
