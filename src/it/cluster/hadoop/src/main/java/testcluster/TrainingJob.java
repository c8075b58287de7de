package testcluster;

import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Copies one line by MapReduce, to show which classes a client and a master load. */
public final class TrainingJob {
  private TrainingJob() {}

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    Path input = new Path("/tmp/training/input");
    try (FSDataOutputStream out = FileSystem.get(job.getConfiguration()).create(input)) {
      out.writeBytes("line\n");
    }
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, new Path("/tmp/training/output"));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
