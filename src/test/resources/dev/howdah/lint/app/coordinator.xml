<coordinator-app xmlns="uri:oozie:coordinator:0.4" name="nightly" frequency="${coord:days(1)}" start="${start}" end="${end}" timezone="UTC">
  <datasets>
    <dataset name="logs" frequency="${coord:days(1)}" initial-instance="${start}" timezone="UTC">
      <uri-template>${root}/${YEAR}${MONTH}${DAY}</uri-template>
      <done-flag>ready</done-flag>
    </dataset>
  </datasets>
  <input-events>
    <data-in name="today" dataset="logs"><instance>${coord:current(0)}</instance></data-in>
  </input-events>
  <action><workflow><app-path>${root}/app</app-path></workflow></action>
</coordinator-app>
