<?xml version="1.0" encoding="UTF-8"?><Pay><Count>2</Count><Row id="1"><Amount>5</Amount></Row><Row id="6"><Amount>7</Amount></Row></Pay>
