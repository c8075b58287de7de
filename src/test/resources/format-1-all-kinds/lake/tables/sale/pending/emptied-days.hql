SET hive.cbo.enable=false;
INSERT OVERWRITE TABLE `all_kinds`.`sale` PARTITION (event_date = '2022-01-02') SELECT ${columns} FROM `all_kinds`.`sale` WHERE event_date = '2022-01-02' AND event_date IS NULL;
