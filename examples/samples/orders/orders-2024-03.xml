<?xml version="1.0" encoding="UTF-8"?>
<Orders xmlns="urn:example:orders" currency="EUR">
  <Order id="SO-7001" date="2024-03-01">
    <Customer country="DE">Eze Trading</Customer>
    <Line sku="00359"><Quantity>5</Quantity><Price>57.40</Price></Line>
  </Order>
  <Order id="SO-7002" date="2024-03-01">
    <Customer country="DE">Tanaka &amp; Sons</Customer>
    <Line sku="00074"><Quantity>9</Quantity><Price>78.80</Price></Line>
    <Line sku="00429"><Quantity>8</Quantity><Price>85.95</Price></Line>
    <Line sku="00079"><Quantity>2</Quantity><Price>24.10</Price></Line>
  </Order>
  <Order id="SO-7003" date="2024-03-01">
    <Customer country="NL">Haddad &amp; Sons</Customer>
    <Line sku="00393"><Quantity>5</Quantity><Price>11.90</Price></Line>
  </Order>
  <Order id="SO-7004" date="2024-03-01">
    <Customer country="FR">O'Brien Supplies, Ltd.</Customer>
    <Line sku="00161"><Quantity>3</Quantity><Price>20.90</Price></Line>
    <Line sku="00202"><Quantity>12</Quantity><Price>71.90</Price></Line>
  </Order>
  <Order id="SO-7005" date="2024-03-01">
    <Customer country="FR">Tanaka Trading</Customer>
    <Line sku="00278"><Quantity>5</Quantity><Price>63.85</Price></Line>
    <Line sku="00315"><Quantity>3</Quantity><Price>15.80</Price></Line>
  </Order>
  <Order id="SO-7006" date="2024-03-01">
    <Customer country="NL">Eze &amp; Sons</Customer>
    <Line sku="00104"><Quantity>11</Quantity><Price>14.40</Price></Line>
  </Order>
  <Order id="SO-7007" date="2024-03-01">
    <Customer country="NL">Abara Trading</Customer>
    <Line sku="00145"><Quantity>2</Quantity><Price>77.80</Price></Line>
    <Line sku="00413"><Quantity>11</Quantity><Price>49.70</Price></Line>
  </Order>
  <Order id="SO-7008" date="2024-03-01">
    <Customer country="PT">Fischer Trading</Customer>
    <Line sku="00206"><Quantity>2</Quantity><Price>37.65</Price></Line>
  </Order>
  <Order id="SO-7009" date="2024-03-02">
    <Customer country="FR">Fischer &amp; Sons</Customer>
    <Line sku="00342"><Quantity>1</Quantity><Price>11.30</Price></Line>
  </Order>
  <Order id="SO-7010" date="2024-03-02">
    <Customer country="SE">Castillo &amp; Sons</Customer>
    <Line sku="00027"><Quantity>8</Quantity><Price>69.90</Price></Line>
  </Order>
  <Order id="SO-7011" date="2024-03-02">
    <Customer country="SE">O'Brien &amp; Sons</Customer>
    <Line sku="00103"><Quantity>7</Quantity><Price>36.80</Price></Line>
  </Order>
  <Order id="SO-7012" date="2024-03-02">
    <Customer country="FR">Tanaka Trading</Customer>
    <Line sku="00186"><Quantity>8</Quantity><Price>56.35</Price></Line>
    <Line sku="00066"><Quantity>12</Quantity><Price>89.05</Price></Line>
  </Order>
  <Order id="SO-7013" date="2024-03-02">
    <Customer country="SE">Castillo Trading</Customer>
    <Line sku="00379"><Quantity>5</Quantity><Price>31.80</Price></Line>
    <Line sku="00224"><Quantity>2</Quantity><Price>23.85</Price></Line>
    <Line sku="00145"><Quantity>6</Quantity><Price>47.45</Price></Line>
  </Order>
  <Order id="SO-7014" date="2024-03-02">
    <Customer country="FR">Petrov Trading</Customer>
    <Line sku="00061"><Quantity>10</Quantity><Price>11.10</Price></Line>
    <Line sku="00291"><Quantity>8</Quantity><Price>8.35</Price></Line>
    <Line sku="00132"><Quantity>8</Quantity><Price>45.70</Price></Line>
  </Order>
  <Order id="SO-7015" date="2024-03-02">
    <Customer country="SE">Ito Trading</Customer>
    <Line sku="00359"><Quantity>4</Quantity><Price>53.35</Price></Line>
  </Order>
  <Order id="SO-7016" date="2024-03-02">
    <Customer country="FR">Rahman Trading</Customer>
    <Line sku="00196"><Quantity>1</Quantity><Price>51.20</Price></Line>
  </Order>
  <Order id="SO-7017" date="2024-03-03">
    <Customer country="NL">Müller Supplies, Ltd.</Customer>
    <Line sku="00371"><Quantity>9</Quantity><Price>67.10</Price></Line>
  </Order>
  <Order id="SO-7018" date="2024-03-03">
    <Customer country="DE">Müller Supplies, Ltd.</Customer>
    <Line sku="00264"><Quantity>5</Quantity><Price>43.95</Price></Line>
  </Order>
  <Order id="SO-7019" date="2024-03-03">
    <Customer country="FR">Jansen Trading</Customer>
    <Line sku="00446"><Quantity>8</Quantity><Price>31.40</Price></Line>
    <Line sku="00314"><Quantity>10</Quantity><Price>50.85</Price></Line>
    <Line sku="00089"><Quantity>10</Quantity><Price>16.15</Price></Line>
  </Order>
  <Order id="SO-7020" date="2024-03-03">
    <Customer country="NL">Rahman &amp; Sons</Customer>
    <Line sku="00013"><Quantity>12</Quantity><Price>83.65</Price></Line>
    <Line sku="00275"><Quantity>5</Quantity><Price>88.75</Price></Line>
    <Line sku="00449"><Quantity>8</Quantity><Price>40.25</Price></Line>
  </Order>
  <Order id="SO-7021" date="2024-03-03">
    <Customer country="FR">Novak &amp; Sons</Customer>
    <Line sku="00101"><Quantity>7</Quantity><Price>76.50</Price></Line>
    <Line sku="00350"><Quantity>12</Quantity><Price>83.85</Price></Line>
    <Line sku="00046"><Quantity>12</Quantity><Price>11.40</Price></Line>
  </Order>
  <Order id="SO-7022" date="2024-03-03">
    <Customer country="FR">Jansen Trading</Customer>
    <Line sku="00296"><Quantity>7</Quantity><Price>40.00</Price></Line>
  </Order>
  <Order id="SO-7023" date="2024-03-03">
    <Customer country="SE">Novak Trading</Customer>
    <Line sku="00036"><Quantity>2</Quantity><Price>25.05</Price></Line>
    <Line sku="00059"><Quantity>5</Quantity><Price>55.05</Price></Line>
    <Line sku="00229"><Quantity>10</Quantity><Price>78.65</Price></Line>
  </Order>
  <Order id="SO-7024" date="2024-03-03">
    <Customer country="SE">Lindqvist Supplies, Ltd.</Customer>
    <Line sku="00123"><Quantity>11</Quantity><Price>19.50</Price></Line>
    <Line sku="00260"><Quantity>11</Quantity><Price>62.45</Price></Line>
    <Line sku="00169"><Quantity>9</Quantity><Price>45.55</Price></Line>
  </Order>
  <Order id="SO-7025" date="2024-03-04">
    <Customer country="NL">Müller Trading</Customer>
    <Line sku="00020"><Quantity>12</Quantity><Price>47.60</Price></Line>
    <Line sku="00262"><Quantity>8</Quantity><Price>59.60</Price></Line>
    <Line sku="00028"><Quantity>4</Quantity><Price>69.65</Price></Line>
  </Order>
  <Order id="SO-7026" date="2024-03-04">
    <Customer country="FR">Bergström Trading</Customer>
    <Line sku="00122"><Quantity>2</Quantity><Price>24.00</Price></Line>
    <Line sku="00153"><Quantity>8</Quantity><Price>81.85</Price></Line>
  </Order>
  <Order id="SO-7027" date="2024-03-04">
    <Customer country="SE">Silva Trading</Customer>
    <Line sku="00034"><Quantity>1</Quantity><Price>76.90</Price></Line>
  </Order>
  <Order id="SO-7028" date="2024-03-04">
    <Customer country="FR">Gallo Supplies, Ltd.</Customer>
    <Line sku="00271"><Quantity>7</Quantity><Price>17.55</Price></Line>
  </Order>
  <Order id="SO-7029" date="2024-03-04">
    <Customer country="NL">Lindqvist &amp; Sons</Customer>
    <Line sku="00336"><Quantity>9</Quantity><Price>35.15</Price></Line>
  </Order>
  <Order id="SO-7030" date="2024-03-04">
    <Customer country="SE">Haddad &amp; Sons</Customer>
    <Line sku="00167"><Quantity>2</Quantity><Price>51.80</Price></Line>
  </Order>
  <Order id="SO-7031" date="2024-03-04">
    <Customer country="DE">Müller Supplies, Ltd.</Customer>
    <Line sku="00120"><Quantity>6</Quantity><Price>47.55</Price></Line>
    <Line sku="00240"><Quantity>5</Quantity><Price>20.95</Price></Line>
  </Order>
  <Order id="SO-7032" date="2024-03-04">
    <Customer country="FR">Fischer Trading</Customer>
    <Line sku="00366"><Quantity>3</Quantity><Price>62.95</Price></Line>
    <Line sku="00202"><Quantity>11</Quantity><Price>85.05</Price></Line>
  </Order>
  <Order id="SO-7033" date="2024-03-05">
    <Customer country="PT">Castillo &amp; Sons</Customer>
    <Line sku="00141"><Quantity>6</Quantity><Price>70.75</Price></Line>
    <Line sku="00328"><Quantity>9</Quantity><Price>26.10</Price></Line>
  </Order>
  <Order id="SO-7034" date="2024-03-05">
    <Customer country="DE">Silva Trading</Customer>
    <Line sku="00432"><Quantity>4</Quantity><Price>65.35</Price></Line>
    <Line sku="00005"><Quantity>6</Quantity><Price>3.25</Price></Line>
    <Line sku="00445"><Quantity>8</Quantity><Price>72.65</Price></Line>
  </Order>
  <Order id="SO-7035" date="2024-03-05">
    <Customer country="SE">Lindqvist Trading</Customer>
    <Line sku="00361"><Quantity>4</Quantity><Price>60.55</Price></Line>
    <Line sku="00107"><Quantity>4</Quantity><Price>32.50</Price></Line>
    <Line sku="00180"><Quantity>12</Quantity><Price>66.80</Price></Line>
  </Order>
  <Order id="SO-7036" date="2024-03-05">
    <Customer country="PT">Petrov Supplies, Ltd.</Customer>
    <Line sku="00043"><Quantity>12</Quantity><Price>40.70</Price></Line>
    <Line sku="00450"><Quantity>1</Quantity><Price>60.85</Price></Line>
  </Order>
  <Order id="SO-7037" date="2024-03-05">
    <Customer country="DE">Tanaka Supplies, Ltd.</Customer>
    <Line sku="00332"><Quantity>11</Quantity><Price>80.75</Price></Line>
    <Line sku="00107"><Quantity>6</Quantity><Price>52.90</Price></Line>
    <Line sku="00333"><Quantity>7</Quantity><Price>82.20</Price></Line>
  </Order>
  <Order id="SO-7038" date="2024-03-05">
    <Customer country="PT">Varga &amp; Sons</Customer>
    <Line sku="00395"><Quantity>1</Quantity><Price>50.00</Price></Line>
    <Line sku="00242"><Quantity>4</Quantity><Price>35.35</Price></Line>
    <Line sku="00133"><Quantity>1</Quantity><Price>73.10</Price></Line>
  </Order>
  <Order id="SO-7039" date="2024-03-05">
    <Customer country="NL">Eze Supplies, Ltd.</Customer>
    <Line sku="00343"><Quantity>12</Quantity><Price>65.85</Price></Line>
    <Line sku="00274"><Quantity>4</Quantity><Price>31.10</Price></Line>
    <Line sku="00095"><Quantity>8</Quantity><Price>63.15</Price></Line>
  </Order>
  <Order id="SO-7040" date="2024-03-05">
    <Customer country="FR">Jansen Trading</Customer>
    <Line sku="00152"><Quantity>1</Quantity><Price>11.75</Price></Line>
    <Line sku="00099"><Quantity>6</Quantity><Price>76.65</Price></Line>
  </Order>
  <Order id="SO-7041" date="2024-03-06">
    <Customer country="PT">Eze &amp; Sons</Customer>
    <Line sku="00060"><Quantity>12</Quantity><Price>31.15</Price></Line>
    <Line sku="00302"><Quantity>6</Quantity><Price>78.85</Price></Line>
    <Line sku="00156"><Quantity>3</Quantity><Price>11.80</Price></Line>
  </Order>
  <Order id="SO-7042" date="2024-03-06">
    <Customer country="NL">Rahman Trading</Customer>
    <Line sku="00146"><Quantity>11</Quantity><Price>48.50</Price></Line>
    <Line sku="00357"><Quantity>12</Quantity><Price>71.40</Price></Line>
  </Order>
  <Order id="SO-7043" date="2024-03-06">
    <Customer country="PT">Kowalski Trading</Customer>
    <Line sku="00118"><Quantity>4</Quantity><Price>35.75</Price></Line>
  </Order>
  <Order id="SO-7044" date="2024-03-06">
    <Customer country="NL">Gallo Trading</Customer>
    <Line sku="00374"><Quantity>6</Quantity><Price>4.35</Price></Line>
    <Line sku="00145"><Quantity>11</Quantity><Price>33.55</Price></Line>
  </Order>
  <Order id="SO-7045" date="2024-03-06">
    <Customer country="DE">Rahman Trading</Customer>
    <Line sku="00060"><Quantity>4</Quantity><Price>39.35</Price></Line>
  </Order>
  <Order id="SO-7046" date="2024-03-06">
    <Customer country="NL">Kowalski &amp; Sons</Customer>
    <Line sku="00045"><Quantity>7</Quantity><Price>27.55</Price></Line>
  </Order>
  <Order id="SO-7047" date="2024-03-06">
    <Customer country="PT">O'Brien Trading</Customer>
    <Line sku="00265"><Quantity>6</Quantity><Price>55.80</Price></Line>
    <Line sku="00176"><Quantity>12</Quantity><Price>6.30</Price></Line>
  </Order>
  <Order id="SO-7048" date="2024-03-06">
    <Customer country="SE">Varga Trading</Customer>
    <Line sku="00169"><Quantity>8</Quantity><Price>53.00</Price></Line>
  </Order>
  <Order id="SO-7049" date="2024-03-07">
    <Customer country="FR">Haddad Trading</Customer>
    <Line sku="00127"><Quantity>4</Quantity><Price>27.30</Price></Line>
  </Order>
  <Order id="SO-7050" date="2024-03-07">
    <Customer country="DE">Gallo Supplies, Ltd.</Customer>
    <Line sku="00349"><Quantity>3</Quantity><Price>56.75</Price></Line>
  </Order>
  <Order id="SO-7051" date="2024-03-07">
    <Customer country="SE">Lindqvist Trading</Customer>
    <Line sku="00099"><Quantity>11</Quantity><Price>7.85</Price></Line>
    <Line sku="00119"><Quantity>11</Quantity><Price>66.10</Price></Line>
  </Order>
  <Order id="SO-7052" date="2024-03-07">
    <Customer country="SE">Rahman Trading</Customer>
    <Line sku="00176"><Quantity>1</Quantity><Price>74.75</Price></Line>
  </Order>
  <Order id="SO-7053" date="2024-03-07">
    <Customer country="DE">Castillo Trading</Customer>
    <Line sku="00077"><Quantity>2</Quantity><Price>51.65</Price></Line>
    <Line sku="00090"><Quantity>9</Quantity><Price>56.00</Price></Line>
  </Order>
  <Order id="SO-7054" date="2024-03-07">
    <Customer country="DE">Rahman Supplies, Ltd.</Customer>
    <Line sku="00156"><Quantity>7</Quantity><Price>14.90</Price></Line>
  </Order>
  <Order id="SO-7055" date="2024-03-07">
    <Customer country="FR">Tanaka Trading</Customer>
    <Line sku="00174"><Quantity>2</Quantity><Price>50.95</Price></Line>
    <Line sku="00396"><Quantity>7</Quantity><Price>23.15</Price></Line>
    <Line sku="00252"><Quantity>6</Quantity><Price>3.95</Price></Line>
  </Order>
  <Order id="SO-7056" date="2024-03-07">
    <Customer country="SE">Gallo &amp; Sons</Customer>
    <Line sku="00236"><Quantity>12</Quantity><Price>88.85</Price></Line>
  </Order>
  <Order id="SO-7057" date="2024-03-08">
    <Customer country="FR">Varga &amp; Sons</Customer>
    <Line sku="00098"><Quantity>3</Quantity><Price>12.40</Price></Line>
    <Line sku="00329"><Quantity>9</Quantity><Price>76.00</Price></Line>
  </Order>
  <Order id="SO-7058" date="2024-03-08">
    <Customer country="NL">Lindqvist Supplies, Ltd.</Customer>
    <Line sku="00385"><Quantity>7</Quantity><Price>12.60</Price></Line>
  </Order>
  <Order id="SO-7059" date="2024-03-08">
    <Customer country="PT">Bergström Trading</Customer>
    <Line sku="00139"><Quantity>8</Quantity><Price>50.20</Price></Line>
    <Line sku="00418"><Quantity>6</Quantity><Price>32.75</Price></Line>
    <Line sku="00013"><Quantity>9</Quantity><Price>87.00</Price></Line>
  </Order>
  <Order id="SO-7060" date="2024-03-08">
    <Customer country="FR">Petrov &amp; Sons</Customer>
    <Line sku="00177"><Quantity>4</Quantity><Price>89.90</Price></Line>
  </Order>
  <Order id="SO-7061" date="2024-03-08">
    <Customer country="PT">Novak &amp; Sons</Customer>
    <Line sku="00271"><Quantity>11</Quantity><Price>10.35</Price></Line>
  </Order>
  <Order id="SO-7062" date="2024-03-08">
    <Customer country="DE">Varga &amp; Sons</Customer>
    <Line sku="00225"><Quantity>9</Quantity><Price>51.90</Price></Line>
  </Order>
  <Order id="SO-7063" date="2024-03-08">
    <Customer country="PT">Ito Trading</Customer>
    <Line sku="00139"><Quantity>7</Quantity><Price>59.85</Price></Line>
  </Order>
  <Order id="SO-7064" date="2024-03-08">
    <Customer country="PT">Bergström Trading</Customer>
    <Line sku="00379"><Quantity>8</Quantity><Price>23.15</Price></Line>
  </Order>
  <Order id="SO-7065" date="2024-03-09">
    <Customer country="FR">Haddad &amp; Sons</Customer>
    <Line sku="00346"><Quantity>11</Quantity><Price>70.00</Price></Line>
  </Order>
  <Order id="SO-7066" date="2024-03-09">
    <Customer country="PT">Ito &amp; Sons</Customer>
    <Line sku="00002"><Quantity>7</Quantity><Price>39.00</Price></Line>
    <Line sku="00358"><Quantity>7</Quantity><Price>44.85</Price></Line>
    <Line sku="00054"><Quantity>1</Quantity><Price>53.75</Price></Line>
  </Order>
  <Order id="SO-7067" date="2024-03-09">
    <Customer country="SE">Tanaka Supplies, Ltd.</Customer>
    <Line sku="00070"><Quantity>7</Quantity><Price>73.15</Price></Line>
  </Order>
  <Order id="SO-7068" date="2024-03-09">
    <Customer country="SE">Petrov &amp; Sons</Customer>
    <Line sku="00411"><Quantity>9</Quantity><Price>43.30</Price></Line>
  </Order>
  <Order id="SO-7069" date="2024-03-09">
    <Customer country="FR">Rahman Trading</Customer>
    <Line sku="00123"><Quantity>5</Quantity><Price>10.65</Price></Line>
    <Line sku="00332"><Quantity>2</Quantity><Price>49.00</Price></Line>
  </Order>
  <Order id="SO-7070" date="2024-03-09">
    <Customer country="NL">Tanaka &amp; Sons</Customer>
    <Line sku="00071"><Quantity>9</Quantity><Price>23.95</Price></Line>
  </Order>
  <Order id="SO-7071" date="2024-03-09">
    <Customer country="DE">Castillo Trading</Customer>
    <Line sku="00064"><Quantity>6</Quantity><Price>25.30</Price></Line>
  </Order>
  <Order id="SO-7072" date="2024-03-09">
    <Customer country="DE">Novak &amp; Sons</Customer>
    <Line sku="00248"><Quantity>2</Quantity><Price>50.85</Price></Line>
  </Order>
  <Order id="SO-7073" date="2024-03-10">
    <Customer country="FR">Novak Trading</Customer>
    <Line sku="00349"><Quantity>3</Quantity><Price>58.75</Price></Line>
  </Order>
  <Order id="SO-7074" date="2024-03-10">
    <Customer country="PT">O'Brien Trading</Customer>
    <Line sku="00285"><Quantity>1</Quantity><Price>37.15</Price></Line>
  </Order>
  <Order id="SO-7075" date="2024-03-10">
    <Customer country="FR">Kowalski &amp; Sons</Customer>
    <Line sku="00061"><Quantity>8</Quantity><Price>12.85</Price></Line>
  </Order>
  <Order id="SO-7076" date="2024-03-10">
    <Customer country="NL">Rahman Supplies, Ltd.</Customer>
    <Line sku="00025"><Quantity>11</Quantity><Price>68.30</Price></Line>
  </Order>
  <Order id="SO-7077" date="2024-03-10">
    <Customer country="NL">Tanaka &amp; Sons</Customer>
    <Line sku="00216"><Quantity>10</Quantity><Price>79.45</Price></Line>
    <Line sku="00067"><Quantity>10</Quantity><Price>7.40</Price></Line>
    <Line sku="00322"><Quantity>6</Quantity><Price>45.55</Price></Line>
  </Order>
  <Order id="SO-7078" date="2024-03-10">
    <Customer country="SE">Castillo Trading</Customer>
    <Line sku="00186"><Quantity>9</Quantity><Price>55.10</Price></Line>
  </Order>
  <Order id="SO-7079" date="2024-03-10">
    <Customer country="PT">Müller &amp; Sons</Customer>
    <Line sku="00153"><Quantity>5</Quantity><Price>39.95</Price></Line>
    <Line sku="00226"><Quantity>10</Quantity><Price>11.20</Price></Line>
    <Line sku="00370"><Quantity>1</Quantity><Price>35.05</Price></Line>
  </Order>
  <Order id="SO-7080" date="2024-03-10">
    <Customer country="DE">Müller Trading</Customer>
    <Line sku="00062"><Quantity>3</Quantity><Price>62.55</Price></Line>
    <Line sku="00123"><Quantity>6</Quantity><Price>5.70</Price></Line>
    <Line sku="00078"><Quantity>10</Quantity><Price>3.50</Price></Line>
  </Order>
  <Order id="SO-7081" date="2024-03-11">
    <Customer country="DE">Jansen Trading</Customer>
    <Line sku="00429"><Quantity>1</Quantity><Price>26.00</Price></Line>
    <Line sku="00230"><Quantity>11</Quantity><Price>26.60</Price></Line>
  </Order>
  <Order id="SO-7082" date="2024-03-11">
    <Customer country="NL">Petrov Trading</Customer>
    <Line sku="00096"><Quantity>2</Quantity><Price>25.85</Price></Line>
    <Line sku="00179"><Quantity>6</Quantity><Price>13.65</Price></Line>
    <Line sku="00362"><Quantity>10</Quantity><Price>85.65</Price></Line>
  </Order>
  <Order id="SO-7083" date="2024-03-11">
    <Customer country="SE">Eze &amp; Sons</Customer>
    <Line sku="00036"><Quantity>12</Quantity><Price>24.00</Price></Line>
    <Line sku="00228"><Quantity>12</Quantity><Price>84.75</Price></Line>
    <Line sku="00243"><Quantity>11</Quantity><Price>61.30</Price></Line>
  </Order>
  <Order id="SO-7084" date="2024-03-11">
    <Customer country="PT">Eze &amp; Sons</Customer>
    <Line sku="00128"><Quantity>7</Quantity><Price>43.80</Price></Line>
  </Order>
  <Order id="SO-7085" date="2024-03-11">
    <Customer country="PT">Dubois Supplies, Ltd.</Customer>
    <Line sku="00112"><Quantity>8</Quantity><Price>37.00</Price></Line>
  </Order>
  <Order id="SO-7086" date="2024-03-11">
    <Customer country="PT">Kowalski &amp; Sons</Customer>
    <Line sku="00433"><Quantity>10</Quantity><Price>85.20</Price></Line>
    <Line sku="00369"><Quantity>3</Quantity><Price>76.50</Price></Line>
    <Line sku="00373"><Quantity>9</Quantity><Price>35.80</Price></Line>
  </Order>
  <Order id="SO-7087" date="2024-03-11">
    <Customer country="DE">Kowalski Supplies, Ltd.</Customer>
    <Line sku="00211"><Quantity>2</Quantity><Price>27.55</Price></Line>
  </Order>
  <Order id="SO-7088" date="2024-03-11">
    <Customer country="PT">Fischer Supplies, Ltd.</Customer>
    <Line sku="00064"><Quantity>1</Quantity><Price>47.80</Price></Line>
    <Line sku="00106"><Quantity>6</Quantity><Price>59.30</Price></Line>
  </Order>
  <Order id="SO-7089" date="2024-03-12">
    <Customer country="FR">Jansen Supplies, Ltd.</Customer>
    <Line sku="00131"><Quantity>9</Quantity><Price>29.30</Price></Line>
  </Order>
  <Order id="SO-7090" date="2024-03-12">
    <Customer country="PT">Ito Trading</Customer>
    <Line sku="00360"><Quantity>5</Quantity><Price>28.75</Price></Line>
  </Order>
  <Order id="SO-7091" date="2024-03-12">
    <Customer country="SE">Gallo Supplies, Ltd.</Customer>
    <Line sku="00228"><Quantity>10</Quantity><Price>21.60</Price></Line>
  </Order>
  <Order id="SO-7092" date="2024-03-12">
    <Customer country="FR">Gallo Supplies, Ltd.</Customer>
    <Line sku="00420"><Quantity>3</Quantity><Price>42.40</Price></Line>
    <Line sku="00437"><Quantity>5</Quantity><Price>43.25</Price></Line>
  </Order>
  <Order id="SO-7093" date="2024-03-12">
    <Customer country="SE">Müller &amp; Sons</Customer>
    <Line sku="00424"><Quantity>1</Quantity><Price>45.50</Price></Line>
    <Line sku="00091"><Quantity>11</Quantity><Price>27.60</Price></Line>
  </Order>
  <Order id="SO-7094" date="2024-03-12">
    <Customer country="PT">Kowalski Supplies, Ltd.</Customer>
    <Line sku="00423"><Quantity>7</Quantity><Price>29.75</Price></Line>
  </Order>
  <Order id="SO-7095" date="2024-03-12">
    <Customer country="FR">Eze Trading</Customer>
    <Line sku="00306"><Quantity>9</Quantity><Price>55.85</Price></Line>
    <Line sku="00091"><Quantity>4</Quantity><Price>16.00</Price></Line>
    <Line sku="00349"><Quantity>11</Quantity><Price>36.35</Price></Line>
  </Order>
  <Order id="SO-7096" date="2024-03-12">
    <Customer country="PT">Ito &amp; Sons</Customer>
    <Line sku="00134"><Quantity>3</Quantity><Price>9.00</Price></Line>
    <Line sku="00056"><Quantity>2</Quantity><Price>23.60</Price></Line>
    <Line sku="00256"><Quantity>5</Quantity><Price>58.25</Price></Line>
  </Order>
  <Order id="SO-7097" date="2024-03-13">
    <Customer country="NL">Varga &amp; Sons</Customer>
    <Line sku="00178"><Quantity>5</Quantity><Price>82.55</Price></Line>
    <Line sku="00357"><Quantity>11</Quantity><Price>82.90</Price></Line>
  </Order>
  <Order id="SO-7098" date="2024-03-13">
    <Customer country="DE">Tanaka Supplies, Ltd.</Customer>
    <Line sku="00012"><Quantity>10</Quantity><Price>6.50</Price></Line>
  </Order>
  <Order id="SO-7099" date="2024-03-13">
    <Customer country="FR">Tanaka Trading</Customer>
    <Line sku="00444"><Quantity>11</Quantity><Price>61.90</Price></Line>
  </Order>
  <Order id="SO-7100" date="2024-03-13">
    <Customer country="SE">Gallo &amp; Sons</Customer>
    <Line sku="00413"><Quantity>9</Quantity><Price>79.05</Price></Line>
    <Line sku="00024"><Quantity>6</Quantity><Price>48.45</Price></Line>
    <Line sku="00435"><Quantity>5</Quantity><Price>28.15</Price></Line>
  </Order>
  <Order id="SO-7101" date="2024-03-13">
    <Customer country="DE">Müller Supplies, Ltd.</Customer>
    <Line sku="00364"><Quantity>9</Quantity><Price>32.35</Price></Line>
    <Line sku="00102"><Quantity>2</Quantity><Price>78.35</Price></Line>
  </Order>
  <Order id="SO-7102" date="2024-03-13">
    <Customer country="PT">Kowalski Trading</Customer>
    <Line sku="00045"><Quantity>5</Quantity><Price>64.40</Price></Line>
    <Line sku="00023"><Quantity>4</Quantity><Price>81.70</Price></Line>
  </Order>
  <Order id="SO-7103" date="2024-03-13">
    <Customer country="DE">Varga Trading</Customer>
    <Line sku="00335"><Quantity>10</Quantity><Price>21.05</Price></Line>
    <Line sku="00138"><Quantity>7</Quantity><Price>36.70</Price></Line>
  </Order>
  <Order id="SO-7104" date="2024-03-13">
    <Customer country="FR">Fischer Supplies, Ltd.</Customer>
    <Line sku="00448"><Quantity>3</Quantity><Price>61.05</Price></Line>
    <Line sku="00090"><Quantity>2</Quantity><Price>58.55</Price></Line>
  </Order>
  <Order id="SO-7105" date="2024-03-14">
    <Customer country="DE">Haddad Trading</Customer>
    <Line sku="00373"><Quantity>3</Quantity><Price>58.60</Price></Line>
    <Line sku="00240"><Quantity>7</Quantity><Price>61.35</Price></Line>
    <Line sku="00191"><Quantity>3</Quantity><Price>6.20</Price></Line>
  </Order>
  <Order id="SO-7106" date="2024-03-14">
    <Customer country="DE">Abara Supplies, Ltd.</Customer>
    <Line sku="00309"><Quantity>3</Quantity><Price>4.55</Price></Line>
    <Line sku="00095"><Quantity>1</Quantity><Price>82.00</Price></Line>
  </Order>
  <Order id="SO-7107" date="2024-03-14">
    <Customer country="FR">Jansen Trading</Customer>
    <Line sku="00081"><Quantity>9</Quantity><Price>72.20</Price></Line>
  </Order>
  <Order id="SO-7108" date="2024-03-14">
    <Customer country="SE">Eze Supplies, Ltd.</Customer>
    <Line sku="00069"><Quantity>6</Quantity><Price>19.90</Price></Line>
    <Line sku="00229"><Quantity>8</Quantity><Price>18.80</Price></Line>
  </Order>
  <Order id="SO-7109" date="2024-03-14">
    <Customer country="SE">Fischer &amp; Sons</Customer>
    <Line sku="00283"><Quantity>7</Quantity><Price>15.80</Price></Line>
    <Line sku="00123"><Quantity>6</Quantity><Price>58.45</Price></Line>
  </Order>
  <Order id="SO-7110" date="2024-03-14">
    <Customer country="SE">Lindqvist &amp; Sons</Customer>
    <Line sku="00443"><Quantity>10</Quantity><Price>48.70</Price></Line>
    <Line sku="00392"><Quantity>12</Quantity><Price>11.60</Price></Line>
  </Order>
  <Order id="SO-7111" date="2024-03-14">
    <Customer country="PT">Silva Supplies, Ltd.</Customer>
    <Line sku="00313"><Quantity>10</Quantity><Price>28.10</Price></Line>
  </Order>
  <Order id="SO-7112" date="2024-03-14">
    <Customer country="DE">Eze Trading</Customer>
    <Line sku="00276"><Quantity>7</Quantity><Price>3.85</Price></Line>
    <Line sku="00093"><Quantity>2</Quantity><Price>12.25</Price></Line>
  </Order>
  <Order id="SO-7113" date="2024-03-15">
    <Customer country="SE">Ito Trading</Customer>
    <Line sku="00390"><Quantity>3</Quantity><Price>78.55</Price></Line>
  </Order>
  <Order id="SO-7114" date="2024-03-15">
    <Customer country="NL">Dubois Trading</Customer>
    <Line sku="00079"><Quantity>6</Quantity><Price>68.65</Price></Line>
    <Line sku="00335"><Quantity>8</Quantity><Price>49.10</Price></Line>
  </Order>
  <Order id="SO-7115" date="2024-03-15">
    <Customer country="DE">Kowalski Trading</Customer>
    <Line sku="00052"><Quantity>12</Quantity><Price>54.50</Price></Line>
    <Line sku="00029"><Quantity>12</Quantity><Price>34.15</Price></Line>
  </Order>
  <Order id="SO-7116" date="2024-03-15">
    <Customer country="NL">Rahman Trading</Customer>
    <Line sku="00303"><Quantity>9</Quantity><Price>58.80</Price></Line>
    <Line sku="00141"><Quantity>6</Quantity><Price>47.95</Price></Line>
  </Order>
  <Order id="SO-7117" date="2024-03-15">
    <Customer country="FR">Castillo Trading</Customer>
    <Line sku="00337"><Quantity>12</Quantity><Price>21.90</Price></Line>
  </Order>
  <Order id="SO-7118" date="2024-03-15">
    <Customer country="SE">Bergström &amp; Sons</Customer>
    <Line sku="00093"><Quantity>9</Quantity><Price>57.15</Price></Line>
    <Line sku="00276"><Quantity>7</Quantity><Price>59.00</Price></Line>
  </Order>
  <Order id="SO-7119" date="2024-03-15">
    <Customer country="DE">Eze &amp; Sons</Customer>
    <Line sku="00345"><Quantity>11</Quantity><Price>16.15</Price></Line>
  </Order>
  <Order id="SO-7120" date="2024-03-15">
    <Customer country="SE">Varga Supplies, Ltd.</Customer>
    <Line sku="00116"><Quantity>4</Quantity><Price>7.20</Price></Line>
  </Order>
  <Order id="SO-7121" date="2024-03-16">
    <Customer country="DE">Haddad &amp; Sons</Customer>
    <Line sku="00077"><Quantity>9</Quantity><Price>80.80</Price></Line>
    <Line sku="00271"><Quantity>3</Quantity><Price>89.15</Price></Line>
    <Line sku="00204"><Quantity>12</Quantity><Price>60.90</Price></Line>
  </Order>
  <Order id="SO-7122" date="2024-03-16">
    <Customer country="SE">Ito &amp; Sons</Customer>
    <Line sku="00156"><Quantity>11</Quantity><Price>34.30</Price></Line>
  </Order>
  <Order id="SO-7123" date="2024-03-16">
    <Customer country="PT">Petrov &amp; Sons</Customer>
    <Line sku="00351"><Quantity>7</Quantity><Price>14.85</Price></Line>
    <Line sku="00067"><Quantity>10</Quantity><Price>48.05</Price></Line>
  </Order>
  <Order id="SO-7124" date="2024-03-16">
    <Customer country="PT">Varga Supplies, Ltd.</Customer>
    <Line sku="00365"><Quantity>11</Quantity><Price>2.65</Price></Line>
    <Line sku="00251"><Quantity>12</Quantity><Price>74.15</Price></Line>
  </Order>
  <Order id="SO-7125" date="2024-03-16">
    <Customer country="PT">Silva &amp; Sons</Customer>
    <Line sku="00366"><Quantity>6</Quantity><Price>50.90</Price></Line>
  </Order>
  <Order id="SO-7126" date="2024-03-16">
    <Customer country="SE">Lindqvist Supplies, Ltd.</Customer>
    <Line sku="00024"><Quantity>11</Quantity><Price>52.45</Price></Line>
  </Order>
  <Order id="SO-7127" date="2024-03-16">
    <Customer country="DE">Petrov &amp; Sons</Customer>
    <Line sku="00165"><Quantity>10</Quantity><Price>42.90</Price></Line>
  </Order>
  <Order id="SO-7128" date="2024-03-16">
    <Customer country="FR">Ito Supplies, Ltd.</Customer>
    <Line sku="00228"><Quantity>11</Quantity><Price>9.95</Price></Line>
    <Line sku="00433"><Quantity>9</Quantity><Price>87.75</Price></Line>
    <Line sku="00297"><Quantity>9</Quantity><Price>47.45</Price></Line>
  </Order>
  <Order id="SO-7129" date="2024-03-17">
    <Customer country="NL">Rahman Supplies, Ltd.</Customer>
    <Line sku="00373"><Quantity>8</Quantity><Price>88.80</Price></Line>
    <Line sku="00221"><Quantity>4</Quantity><Price>86.50</Price></Line>
  </Order>
  <Order id="SO-7130" date="2024-03-17">
    <Customer country="DE">Novak &amp; Sons</Customer>
    <Line sku="00278"><Quantity>12</Quantity><Price>14.85</Price></Line>
    <Line sku="00428"><Quantity>7</Quantity><Price>70.15</Price></Line>
  </Order>
  <Order id="SO-7131" date="2024-03-17">
    <Customer country="FR">Haddad &amp; Sons</Customer>
    <Line sku="00012"><Quantity>4</Quantity><Price>36.85</Price></Line>
  </Order>
  <Order id="SO-7132" date="2024-03-17">
    <Customer country="SE">Ito Trading</Customer>
    <Line sku="00215"><Quantity>1</Quantity><Price>56.00</Price></Line>
  </Order>
  <Order id="SO-7133" date="2024-03-17">
    <Customer country="NL">Silva Trading</Customer>
    <Line sku="00353"><Quantity>12</Quantity><Price>60.70</Price></Line>
    <Line sku="00087"><Quantity>11</Quantity><Price>75.05</Price></Line>
  </Order>
  <Order id="SO-7134" date="2024-03-17">
    <Customer country="SE">O'Brien Trading</Customer>
    <Line sku="00050"><Quantity>7</Quantity><Price>6.05</Price></Line>
    <Line sku="00166"><Quantity>8</Quantity><Price>65.05</Price></Line>
  </Order>
  <Order id="SO-7135" date="2024-03-17">
    <Customer country="FR">Rahman &amp; Sons</Customer>
    <Line sku="00139"><Quantity>3</Quantity><Price>25.60</Price></Line>
    <Line sku="00313"><Quantity>6</Quantity><Price>77.45</Price></Line>
    <Line sku="00169"><Quantity>10</Quantity><Price>13.30</Price></Line>
  </Order>
  <Order id="SO-7136" date="2024-03-17">
    <Customer country="DE">Tanaka Trading</Customer>
    <Line sku="00385"><Quantity>7</Quantity><Price>63.15</Price></Line>
    <Line sku="00174"><Quantity>2</Quantity><Price>88.35</Price></Line>
  </Order>
  <Order id="SO-7137" date="2024-03-18">
    <Customer country="NL">Kowalski Trading</Customer>
    <Line sku="00012"><Quantity>3</Quantity><Price>82.90</Price></Line>
  </Order>
  <Order id="SO-7138" date="2024-03-18">
    <Customer country="PT">Castillo Trading</Customer>
    <Line sku="00054"><Quantity>4</Quantity><Price>53.30</Price></Line>
    <Line sku="00111"><Quantity>1</Quantity><Price>40.15</Price></Line>
  </Order>
  <Order id="SO-7139" date="2024-03-18">
    <Customer country="SE">Silva Trading</Customer>
    <Line sku="00014"><Quantity>5</Quantity><Price>56.70</Price></Line>
    <Line sku="00136"><Quantity>2</Quantity><Price>56.55</Price></Line>
  </Order>
  <Order id="SO-7140" date="2024-03-18">
    <Customer country="PT">Lindqvist &amp; Sons</Customer>
    <Line sku="00421"><Quantity>10</Quantity><Price>28.20</Price></Line>
    <Line sku="00214"><Quantity>1</Quantity><Price>37.40</Price></Line>
    <Line sku="00131"><Quantity>1</Quantity><Price>32.15</Price></Line>
  </Order>
  <Order id="SO-7141" date="2024-03-18">
    <Customer country="DE">Lindqvist &amp; Sons</Customer>
    <Line sku="00363"><Quantity>4</Quantity><Price>58.45</Price></Line>
  </Order>
  <Order id="SO-7142" date="2024-03-18">
    <Customer country="PT">O'Brien &amp; Sons</Customer>
    <Line sku="00357"><Quantity>2</Quantity><Price>56.45</Price></Line>
    <Line sku="00051"><Quantity>5</Quantity><Price>37.60</Price></Line>
  </Order>
  <Order id="SO-7143" date="2024-03-18">
    <Customer country="FR">Castillo Supplies, Ltd.</Customer>
    <Line sku="00121"><Quantity>8</Quantity><Price>83.30</Price></Line>
    <Line sku="00273"><Quantity>3</Quantity><Price>75.20</Price></Line>
    <Line sku="00175"><Quantity>5</Quantity><Price>55.00</Price></Line>
  </Order>
  <Order id="SO-7144" date="2024-03-18">
    <Customer country="SE">Ito Trading</Customer>
    <Line sku="00013"><Quantity>2</Quantity><Price>89.90</Price></Line>
  </Order>
  <Order id="SO-7145" date="2024-03-19">
    <Customer country="PT">Silva Supplies, Ltd.</Customer>
    <Line sku="00424"><Quantity>3</Quantity><Price>83.65</Price></Line>
  </Order>
  <Order id="SO-7146" date="2024-03-19">
    <Customer country="SE">Kowalski &amp; Sons</Customer>
    <Line sku="00303"><Quantity>7</Quantity><Price>88.60</Price></Line>
    <Line sku="00099"><Quantity>5</Quantity><Price>45.85</Price></Line>
    <Line sku="00048"><Quantity>1</Quantity><Price>71.80</Price></Line>
  </Order>
  <Order id="SO-7147" date="2024-03-19">
    <Customer country="PT">Eze &amp; Sons</Customer>
    <Line sku="00304"><Quantity>8</Quantity><Price>84.60</Price></Line>
    <Line sku="00090"><Quantity>11</Quantity><Price>75.25</Price></Line>
  </Order>
  <Order id="SO-7148" date="2024-03-19">
    <Customer country="DE">Abara Supplies, Ltd.</Customer>
    <Line sku="00031"><Quantity>6</Quantity><Price>3.80</Price></Line>
    <Line sku="00122"><Quantity>7</Quantity><Price>28.90</Price></Line>
  </Order>
  <Order id="SO-7149" date="2024-03-19">
    <Customer country="FR">Tanaka &amp; Sons</Customer>
    <Line sku="00328"><Quantity>4</Quantity><Price>9.60</Price></Line>
    <Line sku="00056"><Quantity>12</Quantity><Price>25.45</Price></Line>
    <Line sku="00051"><Quantity>4</Quantity><Price>24.75</Price></Line>
  </Order>
  <Order id="SO-7150" date="2024-03-19">
    <Customer country="SE">Tanaka &amp; Sons</Customer>
    <Line sku="00244"><Quantity>7</Quantity><Price>34.25</Price></Line>
    <Line sku="00206"><Quantity>3</Quantity><Price>83.35</Price></Line>
  </Order>
  <Order id="SO-7151" date="2024-03-19">
    <Customer country="SE">Fischer Trading</Customer>
    <Line sku="00275"><Quantity>8</Quantity><Price>20.80</Price></Line>
    <Line sku="00322"><Quantity>2</Quantity><Price>71.50</Price></Line>
    <Line sku="00288"><Quantity>2</Quantity><Price>48.30</Price></Line>
  </Order>
  <Order id="SO-7152" date="2024-03-19">
    <Customer country="SE">Dubois &amp; Sons</Customer>
    <Line sku="00190"><Quantity>11</Quantity><Price>83.40</Price></Line>
  </Order>
  <Order id="SO-7153" date="2024-03-20">
    <Customer country="FR">Castillo Supplies, Ltd.</Customer>
    <Line sku="00194"><Quantity>8</Quantity><Price>50.30</Price></Line>
    <Line sku="00313"><Quantity>11</Quantity><Price>15.95</Price></Line>
    <Line sku="00096"><Quantity>7</Quantity><Price>52.75</Price></Line>
  </Order>
  <Order id="SO-7154" date="2024-03-20">
    <Customer country="SE">Jansen Supplies, Ltd.</Customer>
    <Line sku="00082"><Quantity>10</Quantity><Price>58.95</Price></Line>
  </Order>
  <Order id="SO-7155" date="2024-03-20">
    <Customer country="NL">Lindqvist &amp; Sons</Customer>
    <Line sku="00354"><Quantity>4</Quantity><Price>47.55</Price></Line>
  </Order>
  <Order id="SO-7156" date="2024-03-20">
    <Customer country="SE">Rahman Trading</Customer>
    <Line sku="00404"><Quantity>9</Quantity><Price>68.70</Price></Line>
    <Line sku="00117"><Quantity>3</Quantity><Price>22.75</Price></Line>
    <Line sku="00170"><Quantity>6</Quantity><Price>87.35</Price></Line>
  </Order>
  <Order id="SO-7157" date="2024-03-20">
    <Customer country="DE">Castillo Trading</Customer>
    <Line sku="00382"><Quantity>8</Quantity><Price>20.40</Price></Line>
  </Order>
  <Order id="SO-7158" date="2024-03-20">
    <Customer country="SE">O'Brien &amp; Sons</Customer>
    <Line sku="00019"><Quantity>2</Quantity><Price>61.30</Price></Line>
    <Line sku="00097"><Quantity>9</Quantity><Price>46.15</Price></Line>
    <Line sku="00324"><Quantity>1</Quantity><Price>55.80</Price></Line>
  </Order>
  <Order id="SO-7159" date="2024-03-20">
    <Customer country="FR">Gallo Trading</Customer>
    <Line sku="00184"><Quantity>6</Quantity><Price>23.35</Price></Line>
    <Line sku="00099"><Quantity>11</Quantity><Price>65.40</Price></Line>
    <Line sku="00104"><Quantity>9</Quantity><Price>28.85</Price></Line>
  </Order>
  <Order id="SO-7160" date="2024-03-20">
    <Customer country="DE">Haddad Trading</Customer>
    <Line sku="00154"><Quantity>1</Quantity><Price>70.15</Price></Line>
  </Order>
  <Order id="SO-7161" date="2024-03-21">
    <Customer country="DE">Varga Supplies, Ltd.</Customer>
    <Line sku="00200"><Quantity>1</Quantity><Price>81.70</Price></Line>
  </Order>
  <Order id="SO-7162" date="2024-03-21">
    <Customer country="PT">Novak Supplies, Ltd.</Customer>
    <Line sku="00009"><Quantity>6</Quantity><Price>87.80</Price></Line>
    <Line sku="00319"><Quantity>11</Quantity><Price>77.25</Price></Line>
    <Line sku="00073"><Quantity>12</Quantity><Price>48.15</Price></Line>
  </Order>
  <Order id="SO-7163" date="2024-03-21">
    <Customer country="PT">Bergström &amp; Sons</Customer>
    <Line sku="00137"><Quantity>6</Quantity><Price>60.40</Price></Line>
    <Line sku="00011"><Quantity>9</Quantity><Price>49.85</Price></Line>
    <Line sku="00179"><Quantity>5</Quantity><Price>36.80</Price></Line>
  </Order>
  <Order id="SO-7164" date="2024-03-21">
    <Customer country="DE">Castillo &amp; Sons</Customer>
    <Line sku="00214"><Quantity>1</Quantity><Price>55.60</Price></Line>
    <Line sku="00372"><Quantity>2</Quantity><Price>82.70</Price></Line>
    <Line sku="00429"><Quantity>8</Quantity><Price>84.80</Price></Line>
  </Order>
  <Order id="SO-7165" date="2024-03-21">
    <Customer country="DE">Dubois Trading</Customer>
    <Line sku="00450"><Quantity>7</Quantity><Price>11.45</Price></Line>
  </Order>
  <Order id="SO-7166" date="2024-03-21">
    <Customer country="PT">Rahman &amp; Sons</Customer>
    <Line sku="00352"><Quantity>4</Quantity><Price>14.25</Price></Line>
    <Line sku="00001"><Quantity>6</Quantity><Price>64.15</Price></Line>
    <Line sku="00213"><Quantity>12</Quantity><Price>55.05</Price></Line>
  </Order>
  <Order id="SO-7167" date="2024-03-21">
    <Customer country="PT">Tanaka &amp; Sons</Customer>
    <Line sku="00385"><Quantity>2</Quantity><Price>19.95</Price></Line>
  </Order>
  <Order id="SO-7168" date="2024-03-21">
    <Customer country="FR">Haddad &amp; Sons</Customer>
    <Line sku="00441"><Quantity>6</Quantity><Price>42.00</Price></Line>
    <Line sku="00223"><Quantity>1</Quantity><Price>37.35</Price></Line>
  </Order>
  <Order id="SO-7169" date="2024-03-22">
    <Customer country="FR">Rahman Trading</Customer>
    <Line sku="00267"><Quantity>12</Quantity><Price>33.05</Price></Line>
  </Order>
  <Order id="SO-7170" date="2024-03-22">
    <Customer country="DE">Gallo Trading</Customer>
    <Line sku="00231"><Quantity>4</Quantity><Price>78.15</Price></Line>
    <Line sku="00159"><Quantity>12</Quantity><Price>25.70</Price></Line>
    <Line sku="00174"><Quantity>1</Quantity><Price>88.80</Price></Line>
  </Order>
  <Order id="SO-7171" date="2024-03-22">
    <Customer country="SE">Tanaka &amp; Sons</Customer>
    <Line sku="00040"><Quantity>10</Quantity><Price>41.35</Price></Line>
    <Line sku="00055"><Quantity>2</Quantity><Price>11.85</Price></Line>
    <Line sku="00064"><Quantity>5</Quantity><Price>57.35</Price></Line>
  </Order>
  <Order id="SO-7172" date="2024-03-22">
    <Customer country="SE">Bergström Supplies, Ltd.</Customer>
    <Line sku="00316"><Quantity>12</Quantity><Price>72.95</Price></Line>
  </Order>
  <Order id="SO-7173" date="2024-03-22">
    <Customer country="DE">Gallo &amp; Sons</Customer>
    <Line sku="00117"><Quantity>10</Quantity><Price>56.10</Price></Line>
  </Order>
  <Order id="SO-7174" date="2024-03-22">
    <Customer country="PT">Tanaka Trading</Customer>
    <Line sku="00177"><Quantity>4</Quantity><Price>29.45</Price></Line>
    <Line sku="00443"><Quantity>3</Quantity><Price>67.65</Price></Line>
    <Line sku="00235"><Quantity>6</Quantity><Price>66.65</Price></Line>
  </Order>
  <Order id="SO-7175" date="2024-03-22">
    <Customer country="FR">O'Brien Trading</Customer>
    <Line sku="00155"><Quantity>1</Quantity><Price>89.60</Price></Line>
    <Line sku="00117"><Quantity>4</Quantity><Price>57.25</Price></Line>
    <Line sku="00296"><Quantity>8</Quantity><Price>32.80</Price></Line>
  </Order>
  <Order id="SO-7176" date="2024-03-22">
    <Customer country="PT">Tanaka Supplies, Ltd.</Customer>
    <Line sku="00376"><Quantity>11</Quantity><Price>2.00</Price></Line>
    <Line sku="00374"><Quantity>9</Quantity><Price>83.05</Price></Line>
  </Order>
  <Order id="SO-7177" date="2024-03-23">
    <Customer country="FR">Castillo &amp; Sons</Customer>
    <Line sku="00328"><Quantity>12</Quantity><Price>69.30</Price></Line>
  </Order>
  <Order id="SO-7178" date="2024-03-23">
    <Customer country="FR">Abara &amp; Sons</Customer>
    <Line sku="00278"><Quantity>3</Quantity><Price>2.55</Price></Line>
    <Line sku="00196"><Quantity>5</Quantity><Price>39.35</Price></Line>
    <Line sku="00002"><Quantity>4</Quantity><Price>51.45</Price></Line>
  </Order>
  <Order id="SO-7179" date="2024-03-23">
    <Customer country="NL">Haddad Trading</Customer>
    <Line sku="00185"><Quantity>7</Quantity><Price>28.90</Price></Line>
  </Order>
  <Order id="SO-7180" date="2024-03-23">
    <Customer country="NL">Kowalski &amp; Sons</Customer>
    <Line sku="00159"><Quantity>9</Quantity><Price>87.65</Price></Line>
  </Order>
  <Order id="SO-7181" date="2024-03-23">
    <Customer country="PT">Petrov Supplies, Ltd.</Customer>
    <Line sku="00042"><Quantity>11</Quantity><Price>25.80</Price></Line>
  </Order>
  <Order id="SO-7182" date="2024-03-23">
    <Customer country="SE">O'Brien Supplies, Ltd.</Customer>
    <Line sku="00063"><Quantity>8</Quantity><Price>15.85</Price></Line>
  </Order>
  <Order id="SO-7183" date="2024-03-23">
    <Customer country="PT">O'Brien Supplies, Ltd.</Customer>
    <Line sku="00095"><Quantity>1</Quantity><Price>34.65</Price></Line>
  </Order>
  <Order id="SO-7184" date="2024-03-23">
    <Customer country="PT">Silva Supplies, Ltd.</Customer>
    <Line sku="00318"><Quantity>11</Quantity><Price>63.60</Price></Line>
  </Order>
  <Order id="SO-7185" date="2024-03-24">
    <Customer country="SE">Rahman &amp; Sons</Customer>
    <Line sku="00294"><Quantity>4</Quantity><Price>87.70</Price></Line>
  </Order>
  <Order id="SO-7186" date="2024-03-24">
    <Customer country="NL">Castillo &amp; Sons</Customer>
    <Line sku="00060"><Quantity>8</Quantity><Price>37.40</Price></Line>
  </Order>
  <Order id="SO-7187" date="2024-03-24">
    <Customer country="FR">Tanaka Trading</Customer>
    <Line sku="00208"><Quantity>4</Quantity><Price>28.55</Price></Line>
    <Line sku="00345"><Quantity>10</Quantity><Price>13.80</Price></Line>
  </Order>
  <Order id="SO-7188" date="2024-03-24">
    <Customer country="SE">Haddad Trading</Customer>
    <Line sku="00218"><Quantity>7</Quantity><Price>12.20</Price></Line>
    <Line sku="00084"><Quantity>9</Quantity><Price>20.80</Price></Line>
    <Line sku="00077"><Quantity>3</Quantity><Price>30.40</Price></Line>
  </Order>
  <Order id="SO-7189" date="2024-03-24">
    <Customer country="FR">Rahman Supplies, Ltd.</Customer>
    <Line sku="00087"><Quantity>8</Quantity><Price>56.70</Price></Line>
  </Order>
  <Order id="SO-7190" date="2024-03-24">
    <Customer country="FR">Haddad &amp; Sons</Customer>
    <Line sku="00241"><Quantity>7</Quantity><Price>9.80</Price></Line>
  </Order>
  <Order id="SO-7191" date="2024-03-24">
    <Customer country="NL">Kowalski Supplies, Ltd.</Customer>
    <Line sku="00303"><Quantity>4</Quantity><Price>8.45</Price></Line>
  </Order>
  <Order id="SO-7192" date="2024-03-24">
    <Customer country="PT">Abara &amp; Sons</Customer>
    <Line sku="00308"><Quantity>10</Quantity><Price>59.90</Price></Line>
  </Order>
  <Order id="SO-7193" date="2024-03-25">
    <Customer country="DE">Dubois Trading</Customer>
    <Line sku="00272"><Quantity>10</Quantity><Price>45.05</Price></Line>
  </Order>
  <Order id="SO-7194" date="2024-03-25">
    <Customer country="NL">Lindqvist Supplies, Ltd.</Customer>
    <Line sku="00287"><Quantity>10</Quantity><Price>45.25</Price></Line>
    <Line sku="00355"><Quantity>9</Quantity><Price>87.90</Price></Line>
    <Line sku="00349"><Quantity>3</Quantity><Price>80.75</Price></Line>
  </Order>
  <Order id="SO-7195" date="2024-03-25">
    <Customer country="PT">Bergström Trading</Customer>
    <Line sku="00292"><Quantity>4</Quantity><Price>18.75</Price></Line>
  </Order>
  <Order id="SO-7196" date="2024-03-25">
    <Customer country="SE">O'Brien &amp; Sons</Customer>
    <Line sku="00377"><Quantity>8</Quantity><Price>24.55</Price></Line>
    <Line sku="00251"><Quantity>12</Quantity><Price>9.30</Price></Line>
    <Line sku="00362"><Quantity>7</Quantity><Price>44.20</Price></Line>
  </Order>
  <Order id="SO-7197" date="2024-03-25">
    <Customer country="NL">Jansen Trading</Customer>
    <Line sku="00443"><Quantity>12</Quantity><Price>70.45</Price></Line>
    <Line sku="00023"><Quantity>8</Quantity><Price>73.20</Price></Line>
  </Order>
  <Order id="SO-7198" date="2024-03-25">
    <Customer country="SE">Petrov Trading</Customer>
    <Line sku="00084"><Quantity>11</Quantity><Price>50.05</Price></Line>
  </Order>
  <Order id="SO-7199" date="2024-03-25">
    <Customer country="PT">Jansen Trading</Customer>
    <Line sku="00039"><Quantity>8</Quantity><Price>51.50</Price></Line>
  </Order>
  <Order id="SO-7200" date="2024-03-25">
    <Customer country="DE">Fischer Trading</Customer>
    <Line sku="00257"><Quantity>6</Quantity><Price>50.90</Price></Line>
    <Line sku="00174"><Quantity>5</Quantity><Price>56.20</Price></Line>
    <Line sku="00069"><Quantity>7</Quantity><Price>65.30</Price></Line>
  </Order>
</Orders>
