package dev.howdah.local;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.concurrent.ExecutorService;

/** The {@code email} action: appends the message to a log, and never sends it. */
public final class EmailAction extends BackgroundAction {
  private static final ExecutorService WRITER = threads("email", 1);

  public EmailAction() {
    super("email", WRITER);
  }

  @Override
  void run(ActionSpec action) throws IOException {
    String message =
        "Date: %s\nTo: %s\n%sSubject: %s\n\n%s\n\n"
            .formatted(
                Instant.now(),
                action.text("to").orElse(""),
                action.text("cc").map(cc -> "Cc: " + cc + "\n").orElse(""),
                action.text("subject").orElse(""),
                action.text("body").orElse(""));
    Files.writeString(LakeFolder.current().emailLog(), message, CREATE, APPEND);
  }
}
