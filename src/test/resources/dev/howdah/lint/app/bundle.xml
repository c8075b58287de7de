<bundle-app xmlns="uri:oozie:bundle:0.2" name="all">
  <coordinator name="first"><app-path>${root}/first</app-path></coordinator>
  <coordinator name="second"><app-path>${root}/second</app-path></coordinator>
</bundle-app>
