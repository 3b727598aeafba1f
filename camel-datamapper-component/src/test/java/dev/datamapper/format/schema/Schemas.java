package dev.datamapper.format.schema;

import dev.datamapper.definition.Resource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Schema files for tests. */
final class Schemas {
    /** Payments with a header: most of what an XSD can do. */
    static final String PAYMENTS = """
            <!DOCTYPE xs:schema SYSTEM "XMLSchema.dtd">
            <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns="urn:pay" targetNamespace="urn:pay"
                       elementFormDefault="qualified">
              <xs:import namespace="http://www.w3.org/XML/1998/namespace" schemaLocation="http://localhost:1/xml.xsd"/>
              <xs:include schemaLocation="types/amount.xsd"/>
              <xs:element name="Doc"><xs:complexType><xs:sequence>
                <xs:element name="Count" type="xs:int"/>
                <xs:element name="Tx" type="Tx" maxOccurs="unbounded"/>
                <xs:element name="Extra" minOccurs="0"><xs:complexType><xs:sequence>
                  <xs:any processContents="skip"/>
                </xs:sequence></xs:complexType></xs:element>
              </xs:sequence></xs:complexType></xs:element>
              <xs:complexType name="Base">
                <xs:sequence><xs:element name="Day" type="xs:date"/></xs:sequence>
                <xs:attribute ref="xml:lang"/>
              </xs:complexType>
              <xs:complexType name="Tx"><xs:complexContent><xs:extension base="Base"><xs:sequence>
                <xs:group ref="Account"/>
                <xs:element name="Amt" type="Amount"/>
                <xs:element name="Part" type="Tx" minOccurs="0" maxOccurs="9"/>
              </xs:sequence></xs:extension></xs:complexContent></xs:complexType>
              <xs:group name="Account"><xs:choice>
                <xs:element name="Iban" type="xs:string"/><xs:element name="Other" type="xs:string"/>
              </xs:choice></xs:group>
            </xs:schema>
            """;

    /** It has no namespace of its own, and so takes that of the file that includes it. */
    private static final String AMOUNT = """
            <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
              <xs:simpleType name="Money"><xs:restriction base="xs:decimal"><xs:fractionDigits value="2"/></xs:restriction></xs:simpleType>
              <xs:complexType name="Amount"><xs:simpleContent><xs:extension base="Money">
                <xs:attribute name="Ccy" type="xs:string" use="required"/>
              </xs:extension></xs:simpleContent></xs:complexType>
            </xs:schema>
            """;

    private static final String ORDERS = """
            {"$schema": "https://json-schema.org/draft/2020-12/schema", "$id": "https://orders.example/orders.json",
             "type": "object", "required": ["Data"], "additionalProperties": false,
             "properties": {
               "Count": {"type": "integer"},
               "Data": {"type": "array", "maxItems": 3, "items": {"$ref": "#/$defs/an order"}}},
             "$defs": {"an order": {
               "type": "object", "required": ["id"],
               "properties": {
                 "id": {"type": "string", "pattern": "^A"},
                 "total": {"$ref": "types/money.json#/definitions/money"},
                 "day": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]},
                 "note": {"type": "object"},
                 "ship": {"allOf": [{"properties": {"zip": {"type": "string"}}}, {"required": ["zip"]}]},
                 "parts": {"type": "array", "items": {"$ref": "#/$defs/an%20order"}}}}}}
            """;

    private static final String MONEY = """
            {"definitions": {"money": {"$ref": "#/definitions/cents"}, "cents": {"type": "number", "multipleOf": 0.01}}}
            """;

    private Schemas() {}

    static Resource payments(Path folder) {
        file(folder, "types/amount.xsd", AMOUNT);
        return file(folder, "pay.xsd", PAYMENTS);
    }

    static Resource orders(Path folder) {
        file(folder, "types/money.json", MONEY);
        return file(folder, "orders.json", ORDERS);
    }

    static Resource xsd(Path folder, String declarations) {
        return file(
                folder,
                "s.xsd",
                "<xs:schema xmlns:xs='http://www.w3.org/2001/XMLSchema'>" + declarations + "</xs:schema>");
    }

    static Resource json(Path folder, String singleQuoted) {
        return file(folder, "s.json", singleQuoted.replace('\'', '"'));
    }

    static Resource file(Path folder, String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Resource.of(Files.writeString(file, text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
