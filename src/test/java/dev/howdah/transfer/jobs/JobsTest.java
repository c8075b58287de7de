package dev.howdah.transfer.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.transfer.H2Source;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobsTest extends H2Source {
  private static final String IMPORT = " --table t -m 2 --incremental append --check-column id";

  @BeforeEach
  void fill() throws SQLException {
    sql("CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t VALUES (1), (2)");
  }

  @Test
  void aFailedRunDoesNotAdvanceTheJob() throws Exception {
    session.run("job --create j -- import DB" + IMPORT);
    session.run("job --exec j");
    sql("INSERT INTO t VALUES (3), (4)");

    assertThatIOException().isThrownBy(() -> session.run("job --exec j -- --as-avrodatafile"));
    assertThat(session.run("job --show j").out()).contains("incremental.last.value = 2");
    session.run("job --exec j");
    session.run("job --exec j");

    assertThat(session.lines("t")).containsExactly("1", "2", "3", "4");
  }

  @ParameterizedTest
  @CsvSource({"true, 2", "false, 1 2"})
  void aKilledRunCountsOnlyIfItsFilesArrived(boolean arrived, String imported) throws Exception {
    session.run("job --create j -- import DB" + IMPORT);
    JobFile file = new JobFile(folder.resolve("jobs"), "j");
    file.write(
        file.read().awaiting(new SavedJob.Pending("1", "file:" + folder.resolve("witness"))));
    session.write(arrived ? "witness" : "other", "");

    session.run("job --exec j");

    assertThat(session.lines("t")).containsExactly(imported.split(" "));
  }

  @Test
  void storesNoPassword() throws Exception {
    String login = "job --create j -- import --username etl --connect " + url;

    assertThatIOException()
        .isThrownBy(() -> session.run(login + ";PASSWORD=" + PASSWORD + IMPORT))
        .withMessageStartingWith("A job stores no password");
    session.run(login + " --password " + PASSWORD + IMPORT);

    assertThat(folder.resolve("jobs/j.json")).content().doesNotContain(PASSWORD);
    assertThatIOException()
        .isThrownBy(() -> session.run("job --exec j"))
        .withMessageContaining("--password-file");
    session.run("job --exec j -- --password " + PASSWORD);
    assertThat(session.lines("t")).containsExactly("1", "2");
    assertThat(folder.resolve("jobs/j.json")).content().doesNotContain(PASSWORD);
  }

  @Test
  void anyNameStaysInTheFolderOfJobs() throws Exception {
    session.run("job --create {../a b} -- list-tables DB");

    assertThat(session.run("job --list").out()).isEqualTo("Available jobs:\n  ../a b\n");
    assertThat(session.run("job --exec {../a b}").out()).isEqualTo("T\n");
  }

  /** Later releases must still run this file. */
  @Test
  void runsAJobOfFormatOne() throws Exception {
    String job =
        """
        {"format": %d, "workingFolder": "%s", "pending": null,
         "arguments": ["import", "-Da=b", "--table=t", "--incremental=append", "--check-column=id",
           "--last-value=1", "--num-mappers=1"]}
        """;
    session.write("jobs/j.json", job.formatted(1, folder));
    session.write("jobs/later.json", job.formatted(2, folder));

    session.run("job --exec j -- DB");

    assertThat(session.lines("t")).containsExactly("2");
    assertThatIOException()
        .isThrownBy(() -> session.run("job --exec later"))
        .withMessage("The job later was saved by a later howdah.");
  }
}
