<?xml version="1.0"?>
<rss version="2.0"><channel><title>An invented blog</title>
<item><title>Tapwright 2.0 is out</title><link>https://blog.example/tapwright-2</link><description>Valves wake less often.</description></item>
</channel></rss>
