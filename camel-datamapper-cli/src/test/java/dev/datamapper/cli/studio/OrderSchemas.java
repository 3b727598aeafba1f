package dev.datamapper.cli.studio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Rows of orders, and schemas that nest them. */
final class OrderSchemas {
    static final String ROWS = "Customer,OrderId,Sku,Qty\nann,1,a,2\nann,1,b,3\nann,2,a,1\nbob,3,c,5\n";

    /** Each record is an order. */
    static final String JSON = """
            {"type": "array", "items": {"type": "object", "required": ["Number", "Items"], "properties": {
              "Number": {"type": "integer"}, "Customer": {"type": "string"}, "Tags": {"type": "array", "items": {"type": "string"}},
              "Items": {"type": "array", "items": {"type": "object", "properties": {
                "Order": {"type": "integer"}, "Sku": {"type": "string"}, "Qty": {"type": "integer"}}}}}}}""";

    /** Customers, their orders, and the orders' lines. */
    static final String XSD = """
            <schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:book" elementFormDefault="qualified">
              <element name="Book"><complexType><sequence>
                <element name="Client" maxOccurs="unbounded"><complexType><sequence>
                  <element name="Customer" type="string"/>
                  <element name="Order" maxOccurs="unbounded"><complexType><sequence>
                    <element name="Line" maxOccurs="unbounded"><complexType><sequence>
                      <element name="Sku" type="string"/><element name="Qty" type="int"/>
                    </sequence></complexType></element>
                  </sequence><attribute name="no" type="int"/></complexType></element>
                </sequence></complexType></element>
              </sequence></complexType></element>
            </schema>""";

    static final String BOOK =
            "<Book xmlns=\"urn:book\"><Client><Customer>ann</Customer><Order no=\"1\"><Line><Sku>a</Sku><Qty>2</Qty></Line>"
                    + "<Line><Sku>b</Sku><Qty>3</Qty></Line></Order><Order no=\"2\"><Line><Sku>a</Sku><Qty>1</Qty></Line></Order></Client>"
                    + "<Client><Customer>bob</Customer><Order no=\"3\"><Line><Sku>c</Sku><Qty>5</Qty></Line></Order></Client></Book>";

    private OrderSchemas() {}

    static void writeTo(Path folder) throws IOException {
        Files.writeString(folder.resolve("orders.schema.json"), JSON);
        Files.writeString(folder.resolve("book.xsd"), XSD);
    }
}
