package testcluster;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.File;
import java.net.InetSocketAddress;
import java.util.EnumSet;
import javax.servlet.DispatcherType;
import org.apache.oozie.service.ConfigurationService;
import org.apache.oozie.service.Services;
import org.apache.oozie.servlet.AuthFilter;
import org.apache.oozie.servlet.CallbackServlet;
import org.apache.oozie.servlet.HostnameFilter;
import org.apache.oozie.servlet.V1JobsServlet;
import org.apache.oozie.servlet.V2AdminServlet;
import org.apache.oozie.servlet.V2JobServlet;
import org.apache.oozie.servlet.VersionServlet;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.servlet.ServletHolder;

/** Oozie's services behind its own REST servlets, and a mail server that keeps what it sends. */
public final class OozieServer {
  private static final String LOOPBACK = "127.0.0.1";

  private OozieServer() {}

  public static void main(String[] args) throws Exception {
    new Services().init();
    GreenMail mail =
        new GreenMail(
            new ServerSetup(
                ConfigurationService.getInt("oozie.email.smtp.port"), LOOPBACK, "smtp"));
    mail.start();

    Server server =
        new Server(new InetSocketAddress(LOOPBACK, ConfigurationService.getInt("oozie.http.port")));
    ServletContextHandler web = new ServletContextHandler(server, "/oozie");
    EnumSet<DispatcherType> requests = EnumSet.of(DispatcherType.REQUEST);
    web.addFilter(HostnameFilter.class, "/*", requests);
    web.addFilter(AuthFilter.class, "/versions", requests);
    web.addFilter(AuthFilter.class, "/v2/*", requests);
    web.addServlet(VersionServlet.class, "/versions");
    web.addServlet(V2AdminServlet.class, "/v2/admin/*");
    web.addServlet(V1JobsServlet.class, "/v2/jobs");
    web.addServlet(V2JobServlet.class, "/v2/job/*");
    web.addServlet(CallbackServlet.class, "/callback/*");
    web.addServlet(new ServletHolder(new MailServlet(mail)), "/mail");
    server.start();
    new File("oozie.ready").createNewFile();
  }
}
