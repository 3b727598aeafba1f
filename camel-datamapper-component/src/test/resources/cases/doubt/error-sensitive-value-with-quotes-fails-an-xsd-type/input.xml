<Card><Pin>alpha' bravo 'charlie</Pin></Card>
