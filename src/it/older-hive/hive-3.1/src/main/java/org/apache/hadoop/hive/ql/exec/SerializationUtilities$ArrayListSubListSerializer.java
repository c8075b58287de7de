package org.apache.hadoop.hive.ql.exec;

import java.util.ArrayList;
import java.util.List;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.Serializer;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;

/** Replaces Hive's class, which reads a private field that only Java 8's sub-lists have. */
public class SerializationUtilities$ArrayListSubListSerializer extends Serializer<List<?>> {
  @Override
  public void write(Kryo kryo, Output output, List<?> subList) {
    kryo.writeObject(output, new ArrayList<>(subList));
  }

  @Override
  public List<?> read(Kryo kryo, Input input, Class<List<?>> type) {
    return kryo.readObject(input, ArrayList.class);
  }
}
