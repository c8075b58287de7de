package dev.howdah.job;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import org.apache.oozie.client.AuthOozieClient;
import org.apache.oozie.client.OozieClientException;

/** Oozie's client without its retries, which print stack traces to the console. */
final class QuietOozieClient extends AuthOozieClient {
  QuietOozieClient(String address) {
    super(address);
  }

  @Override
  protected HttpURLConnection createRetryableConnection(URL url, String method) throws IOException {
    try {
      return createConnection(url, method);
    } catch (OozieClientException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
