package dev.datamapper.integration;

import dev.datamapper.examples.servers.LocalFtpServer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;

/** A real server on loopback, and the Camel endpoints of its folders. */
record FileServer(int port, UnaryOperator<String> uriOfFolder, Closeable stop) implements Closeable {
    enum Protocol {
        FTP,
        SFTP;

        /** Port 0 takes a free one. */
        FileServer serve(Path home, int port) throws Exception {
            return this == FTP ? ftp(home, port) : sftp(home, port);
        }
    }

    private static final String PASSWORD = UUID.randomUUID().toString();

    String uri(String folder) {
        return uriOfFolder.apply(folder);
    }

    @Override
    public void close() throws IOException {
        stop.close();
    }

    private static FileServer ftp(Path home, int port) throws Exception {
        LocalFtpServer server = new LocalFtpServer(home, port);
        return new FileServer(server.port(), server::uri, server::close);
    }

    private static FileServer sftp(Path home, int port) throws IOException {
        SshServer server = SshServer.setUpDefaultServer();
        server.setHost("127.0.0.1");
        server.setPort(port);
        server.setKeyPairProvider(new SimpleGeneratorHostKeyProvider());
        server.setPasswordAuthenticator((user, password, session) -> password.equals(PASSWORD));
        server.setFileSystemFactory(new VirtualFileSystemFactory(Files.createDirectories(home)));
        server.setSubsystemFactories(List.of(new SftpSubsystemFactory()));
        server.start();
        String root = "sftp://partner@127.0.0.1:" + server.getPort() + "/";
        String options = "?password=" + PASSWORD + "&useUserKnownHostsFile=false&preferredAuthentications=password";
        return new FileServer(server.getPort(), folder -> root + folder + options, server);
    }
}
