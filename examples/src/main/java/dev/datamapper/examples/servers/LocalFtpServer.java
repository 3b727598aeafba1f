package dev.datamapper.examples.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.ConcurrentLoginPermission;
import org.apache.ftpserver.usermanager.impl.WritePermission;

/** Serves one folder to one user, whose password is made up when the application starts. */
public final class LocalFtpServer implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final String USER = "partner";
    private static final String PASSWORD = UUID.randomUUID().toString();

    private final Listener listener;
    private final FtpServer server;

    /** Port 0 takes a free one. */
    public LocalFtpServer(Path home, int port) throws IOException, FtpException {
        BaseUser user = new BaseUser();
        user.setName(USER);
        user.setPassword(PASSWORD);
        user.setHomeDirectory(Files.createDirectories(home).toAbsolutePath().toString());
        user.setAuthorities(List.of(new WritePermission(), new ConcurrentLoginPermission(0, 0)));

        ListenerFactory address = new ListenerFactory();
        address.setServerAddress(HOST);
        address.setPort(port);
        listener = address.createListener();

        FtpServerFactory factory = new FtpServerFactory();
        factory.addListener("default", listener);
        factory.getUserManager().save(user);
        server = factory.createServer();
        server.start();
    }

    public int port() {
        return listener.getPort();
    }

    /** The Camel endpoint of a folder on this server. */
    public String uri(String folder) {
        return "ftp://" + USER + "@" + HOST + ":" + port() + "/" + folder + "?password=" + PASSWORD
                + "&binary=true&passiveMode=true";
    }

    @Override
    public void close() {
        server.stop();
    }
}
