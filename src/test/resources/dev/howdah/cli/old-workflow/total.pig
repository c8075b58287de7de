rmf /tmp/howdah-old-totals;
fs -touchz /tmp/howdah-old-pig-ran;
orders = LOAD '$IN' USING PigStorage(',') AS (id:int, customer:int, amount:long);
large = FILTER orders BY amount >= $LEAST;
totals = FOREACH (GROUP large BY customer) GENERATE group, SUM(large.amount);
known = JOIN totals BY group, (DISTINCT (FOREACH orders GENERATE customer)) BY customer USING 'replicated';
sorted = ORDER (FOREACH known GENERATE $0, $1) BY $1 DESC;
STORE sorted INTO 'hdfs://nn.example.com:8020/tmp/howdah-old-totals';
