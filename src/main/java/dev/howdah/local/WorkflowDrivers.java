package dev.howdah.local;

import dev.howdah.transfer.Host;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.apache.commons.io.FileUtils;

/** The JDBC drivers among a workflow's jars, which Oozie would put on Sqoop's class path. */
final class WorkflowDrivers implements Host.Drivers, Closeable {
  private final URLClassLoader jars;

  WorkflowDrivers(List<File> jars) throws IOException {
    URL[] urls = FileUtils.toURLs(jars.toArray(File[]::new));
    this.jars = new URLClassLoader(urls, Host.class.getClassLoader());
  }

  @Override
  public Optional<Driver> taking(String url, Optional<String> className) throws IOException {
    if (jars.getURLs().length == 0) {
      return Optional.empty();
    }
    try {
      for (Class<? extends Driver> type : candidates(className)) {
        Driver driver = type.getDeclaredConstructor().newInstance();
        if (driver.acceptsURL(url)) {
          return Optional.of(driver);
        }
      }
      return Optional.empty();
    } catch (ClassNotFoundException e) {
      // Sqoop says where to put it.
      return Optional.empty();
    } catch (ReflectiveOperationException | SQLException e) {
      throw new IOException("A JDBC driver in the workflow's lib folder does not start.", e);
    }
  }

  private List<Class<? extends Driver>> candidates(Optional<String> className)
      throws ClassNotFoundException {
    if (className.isPresent()) {
      return List.of(jars.loadClass(className.get()).asSubclass(Driver.class));
    }
    return ServiceLoader.load(Driver.class, jars).stream()
        .<Class<? extends Driver>>map(ServiceLoader.Provider::type)
        .filter(type -> jars.equals(type.getClassLoader()))
        .toList();
  }

  @Override
  public void close() throws IOException {
    jars.close();
  }
}
