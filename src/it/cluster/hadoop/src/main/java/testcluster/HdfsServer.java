package testcluster;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/** HDFS with Oozie's sharelib. Argument: the build's folder. */
public final class HdfsServer {
  private HdfsServer() {}

  public static void main(String[] args) throws IOException {
    Configuration conf = new HdfsConfiguration();
    MiniDFSCluster hdfs =
        new MiniDFSCluster.Builder(conf, new File("hdfs").getAbsoluteFile())
            .nameNodePort(FileSystem.getDefaultUri(conf).getPort())
            .build();
    hdfs.waitActive();
    for (String name : new String[] {"oozie", "sqoop", "pig", "hive2"}) {
      hdfs.getFileSystem()
          .copyFromLocalFile(
              new Path(args[0], "sharelib-" + name + "/lib"),
              new Path("/share/lib/lib_20200101000000", name));
    }
    new File("hdfs.ready").createNewFile();
  }
}
