package dev.datamapper.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.examples.servers.LocalFtpServer;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FilesTest extends SinkFixture {
    @ParameterizedTest
    @EnumSource
    void file(Size size) throws Exception {
        deliver(
                size,
                toWindowsCsv,
                route -> route.to("file:" + folder + "?fileName=same.csv")
                        .to("file:" + folder + "?fileName=utf8.csv&charset=UTF-8"));
        assertThat(Files.readString(folder.resolve("same.csv"), WINDOWS)).isEqualTo(size.result());
        assertThat(Files.readString(folder.resolve("utf8.csv"))).isEqualTo(size.result());
    }

    @ParameterizedTest
    @EnumSource
    void ftp(Size size) throws Exception {
        try (LocalFtpServer server = new LocalFtpServer(folder, 0)) {
            deliver(size, toCsv, server.uri("out") + "&fileName=pay.csv&disconnect=true");
        }
        assertThat(Files.readString(folder.resolve("out/pay.csv"))).isEqualTo(size.result());
    }

    @ParameterizedTest
    @EnumSource
    void sftp(Size size) throws Exception {
        String password = UUID.randomUUID().toString();
        try (SshServer server = SshServer.setUpDefaultServer()) {
            server.setSubsystemFactories(List.of(new SftpSubsystemFactory()));
            server.setFileSystemFactory(new VirtualFileSystemFactory(folder));
            server.setPasswordAuthenticator((user, given, session) -> given.equals(password));
            server.setKeyPairProvider(new SimpleGeneratorHostKeyProvider());
            server.setHost(HOST);
            server.start();
            deliver(
                    size,
                    toCsv,
                    "sftp://partner@" + HOST + ":" + server.getPort() + "/out?fileName=pay.csv&password=" + password
                            + "&useUserKnownHostsFile=false&preferredAuthentications=password&disconnect=true");
        }
        assertThat(Files.readString(folder.resolve("out/pay.csv"))).isEqualTo(size.result());
    }
}
