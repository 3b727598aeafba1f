package dev.datamapper.sinks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.KeyPairGenerator;
import java.time.Instant;
import java.util.Date;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;
import org.apache.camel.Exchange;
import org.apache.camel.converter.crypto.PGPDataFormat;
import org.bouncycastle.bcpg.HashAlgorithmTags;
import org.bouncycastle.bcpg.PublicKeyAlgorithmTags;
import org.bouncycastle.bcpg.PublicKeyPacket;
import org.bouncycastle.openpgp.PGPKeyPair;
import org.bouncycastle.openpgp.PGPKeyRing;
import org.bouncycastle.openpgp.PGPKeyRingGenerator;
import org.bouncycastle.openpgp.PGPSignature;
import org.bouncycastle.openpgp.operator.jcajce.JcaPGPContentSignerBuilder;
import org.bouncycastle.openpgp.operator.jcajce.JcaPGPDigestCalculatorProviderBuilder;
import org.bouncycastle.openpgp.operator.jcajce.JcaPGPKeyPair;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MarshallingTest extends SinkFixture {
    @ParameterizedTest
    @EnumSource
    void zip(Size size) throws Exception {
        ZipInputStream zip = new ZipInputStream(
                bodyOf(deliver(size, toWindowsCsv, route -> route.marshal().zipFile())));
        zip.getNextEntry();
        assertThat(zip).hasBinaryContent(size.result().getBytes(WINDOWS));
    }

    @ParameterizedTest
    @EnumSource
    void gzip(Size size) throws Exception {
        assertThat(new GZIPInputStream(bodyOf(
                        deliver(size, toWindowsCsv, route -> route.marshal().gzipDeflater()))))
                .hasBinaryContent(size.result().getBytes(WINDOWS));
    }

    @ParameterizedTest
    @EnumSource
    void pgp(Size size) throws Exception {
        PGPKeyRingGenerator rings = newKeyRings();
        PGPDataFormat encrypter = pgp(rings.generatePublicKeyRing());
        PGPDataFormat decrypter = pgp(rings.generateSecretKeyRing());
        Exchange exchange = deliver(
                size,
                toCsv,
                route -> route.marshal(encrypter)
                        .process(encrypted -> assertThat(encrypted.getMessage().getBody(String.class))
                                .startsWith("-----BEGIN PGP MESSAGE"))
                        .unmarshal(decrypter));
        assertThat(bodyOf(exchange)).hasBinaryContent(size.result().getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "SMALL, output=objects",
        "ON_DISK, output=iterable",
        "SMALL, targetFormat=json",
        "ON_DISK, targetFormat=json",
        "SMALL, targetFormat=jsonl",
        "ON_DISK, targetFormat=jsonl"
    })
    void jsonOfRecordsKeepsTheirDigits(Size size, String option) throws Exception {
        Exchange exchange = deliver(
                size,
                mapping("copy", "name: copy") + "?" + option,
                route -> route.marshal().json());
        assertThat(exchange.getMessage().getBody(String.class)).isEqualTo(size.feed());
    }

    @ParameterizedTest
    @EnumSource
    void jsonOfOtherTextIsAString(Size size) throws Exception {
        Exchange exchange = deliver(size, toWindowsCsv, route -> route.marshal().json());
        assertThat(new ObjectMapper().readValue(exchange.getMessage().getBody(String.class), String.class))
                .isEqualTo(size.result());
    }

    private static InputStream bodyOf(Exchange exchange) {
        return new ByteArrayInputStream(exchange.getMessage().getBody(byte[].class));
    }

    private static PGPKeyRingGenerator newKeyRings() throws Exception {
        KeyPairGenerator rsa = KeyPairGenerator.getInstance("RSA");
        rsa.initialize(2048);
        PGPKeyPair keys = new JcaPGPKeyPair(
                PublicKeyPacket.VERSION_4,
                PublicKeyAlgorithmTags.RSA_GENERAL,
                rsa.generateKeyPair(),
                Date.from(Instant.now()));
        return new PGPKeyRingGenerator(
                PGPSignature.POSITIVE_CERTIFICATION,
                keys,
                "bank",
                new JcaPGPDigestCalculatorProviderBuilder().build().get(HashAlgorithmTags.SHA1),
                null,
                null,
                new JcaPGPContentSignerBuilder(PublicKeyAlgorithmTags.RSA_GENERAL, HashAlgorithmTags.SHA256),
                null);
    }

    private static PGPDataFormat pgp(PGPKeyRing ring) throws IOException {
        PGPDataFormat pgp = new PGPDataFormat();
        pgp.setKeyUserid("bank");
        pgp.setPassword("");
        pgp.setArmored(true);
        pgp.setEncryptionKeyRing(ring.getEncoded());
        return pgp;
    }
}
