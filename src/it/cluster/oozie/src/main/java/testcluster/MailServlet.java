package testcluster;

import com.icegreen.greenmail.util.GreenMail;
import java.io.IOException;
import javax.mail.MessagingException;
import javax.mail.internet.MimeMessage;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

/** Shows the received emails as text, with a form feed after each. */
final class MailServlet extends HttpServlet {
  private static final long serialVersionUID = 1;

  private final transient GreenMail mail;

  MailServlet(GreenMail mail) {
    this.mail = mail;
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setContentType("text/plain; charset=UTF-8");
    try {
      for (MimeMessage message : mail.getReceivedMessages()) {
        response
            .getWriter()
            .printf(
                "To: %s\nSubject: %s\n\n%s\f",
                message.getHeader("To", ","), message.getSubject(), message.getContent());
      }
    } catch (MessagingException e) {
      throw new IOException(e);
    }
  }
}
